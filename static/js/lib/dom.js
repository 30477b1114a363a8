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

/** Touches only what has changed, which is quicker to paint and spares focus and a tap in progress. */
export function setChildren(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(child);
    else if (old !== child && !old.isEqualNode(child)) update(old, child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function update(old, fresh) {
  if (old instanceof Text && fresh instanceof Text) old.data = fresh.data;
  else if (old.cloneNode().isEqualNode(fresh.cloneNode())) setChildren(old, [...fresh.childNodes]);
  else {
    const hadFocus = old === document.activeElement;
    old.replaceWith(fresh);
    if (hadFocus) fresh.focus({ preventScroll: true });
  }
}

export const write = (id, text) => setChildren(byId(id), text ? [new Text(text)] : []);
export const show = (id, visible) => byId(id).toggleAttribute("hidden", !visible);
