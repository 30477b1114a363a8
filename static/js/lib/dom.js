export const byId = (id) => document.getElementById(id);

/** Children that are strings stay text. An attribute named on… is a listener. */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child != null && child !== false));
  return node;
}

/** Leaves alone what has not changed, so that focus and a tap in progress survive. */
export function setChildren(parent, children) {
  children.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) {
      const hadFocus = old === document.activeElement;
      old.replaceWith(child);
      if (hadFocus) child.focus({ preventScroll: true });
    }
  });
  while (parent.children.length > children.length) parent.lastElementChild.remove();
}
