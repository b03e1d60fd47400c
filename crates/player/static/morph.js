// Makes the page like new markup while keeping its elements, and with them focus, scrolling and transitions.

/** @type {(old: Node, fresh: Node) => boolean} */
const isSame = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

/** @type {(old: Element, fresh: Element) => void} */
function copyAttributes(old, fresh) {
  // Whether a section is unfolded is the reader's choice.
  const names = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()].filter((name) => name !== "open"));
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
}

/** @type {(old: Node, fresh: Node, keepsTyping: boolean) => void} */
function update(old, fresh, keepsTyping) {
  if (!(old instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const { value } = fresh;
  copyAttributes(old, fresh);
  morph(old, fresh, keepsTyping);
  const isField = old.matches("select, input:not([type=file])");
  if (isField && old.value !== value && !(keepsTyping && old === document.activeElement)) old.value = value;
}

/**
 * @param {Node} parent
 * @param {Node} model gives up the children that `parent` lacks
 * @param {boolean} keepsTyping whether the focused field may be ahead of the markup
 */
export function morph(parent, model, keepsTyping) {
  const ids = new Set([...model.childNodes].map(({ id }) => id).filter(Boolean));
  let old = parent.firstChild;
  for (const fresh of [...model.childNodes]) {
    let match = old;
    while (match && !isSame(match, fresh) && !ids.has(match.id)) match = match.nextSibling;
    if (match && isSame(match, fresh)) {
      while (old !== match) old = remove(old);
      old = match.nextSibling;
      update(match, fresh, keepsTyping);
    } else {
      parent.insertBefore(fresh, old);
    }
  }
  while (old) old = remove(old);
}

/** Gives the next one. @type {(node: ChildNode) => ?ChildNode} */
function remove(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
