export const DOUBLE_TAP_MS = 350;
const FINGER_PX = 24;

/** Covers what was just tapped, so that a second tap cannot land on what appears there. */
export function shield(event, area, milliseconds = DOUBLE_TAP_MS) {
  const { clientX: x, clientY: y } = event;
  const box = area ?? { left: x, top: y, width: 0, height: 0 };
  const margin = area ? 8 : FINGER_PX;
  const cover = document.createElement("div");
  cover.className = "shield";
  Object.assign(cover.style, {
    left: `${box.left - margin}px`,
    top: `${box.top - margin}px`,
    width: `${box.width + 2 * margin}px`,
    height: `${box.height + 2 * margin}px`,
  });
  document.body.append(cover);
  setTimeout(() => cover.remove(), milliseconds);
}

/** Another phone has changed the screen: a tap that was already on its way must not land. */
export const shieldScreen = () => shield({}, new DOMRect(0, 0, innerWidth, innerHeight), 450);
