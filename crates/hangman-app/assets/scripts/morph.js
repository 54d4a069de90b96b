// Changes a page into its newer self in place, so that focus, typed text and open sections stay,
// and only what is new is animated.

/**
 * @param {Element} current
 * @param {Element} wanted Its children may be moved away.
 */
export function morph(current, wanted) {
  for (const name of new Set([...current.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === current.getAttribute(name)) continue;
    if (value === null) current.removeAttribute(name);
    else current.setAttribute(name, value);
  }
  const unused = [...current.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const index = unused.findIndex((old) => identity(old) === identity(child));
    const [old] = index < 0 ? [] : unused.splice(index, 1);
    if (old instanceof Element && child instanceof Element) morph(old, child);
    else if (old && old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
    return old ?? child;
  });
  for (const old of unused) old.remove();
  // Moving an element would take its focus away, so text makes room for it and not the other way.
  const elements = children.filter((child) => child instanceof Element);
  elements.forEach((element, index) => {
    if (current.children[index] !== element) current.insertBefore(element, current.children[index] ?? null);
  });
  for (let index = children.length - 1; index >= 0; index--) {
    const [child, next] = [children[index], children[index + 1] ?? null];
    const isPlaced = child.parentNode === current && child.nextSibling === next;
    if (!(child instanceof Element) && !isPlaced) current.insertBefore(child, next);
  }
}

/**
 * @param {Node} node
 * @returns {string}
 */
function identity(node) {
  return node instanceof Element ? `${node.nodeName}#${node.getAttribute("id") ?? ""}` : node.nodeName;
}
