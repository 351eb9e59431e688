// Small DOM helpers. Text only ever enters the page as text nodes, never as markup.

const HUES = [8, 32, 262, 128, 186, 212, 328];
const drawn = new WeakMap();

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

// Rebuilds a node only when its data has changed, so that a tap or a selection under way survives.
export function redraw(node, data, children) {
  const signature = JSON.stringify(data);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  node.replaceChildren(...children());
}

export function tint(node, id) {
  node.style.setProperty("--hue", HUES[id % HUES.length]);
}

export function initial(name) {
  const [first] = new Intl.Segmenter().segment(name.trim());
  return first?.segment.toUpperCase() ?? "";
}

// A number for new messages, a dot for edited ones.
export function markUnread(node, { fresh, edited }) {
  node.textContent = fresh || "";
  node.hidden = !fresh && !edited;
}
