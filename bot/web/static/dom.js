// Small DOM helpers. Text only ever enters the page as text nodes, never as markup.

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {Element} node */
export function childrenOf(node) {
  return /** @type {HTMLElement[]} */ ([...node.children]);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string | false | null | undefined)} children Those that are empty are left out.
 */
export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...Node} children */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} symbol @param {string} [className] */
export function picture(symbol, className = "") {
  const use = shape("use", { href: `#${symbol}` });
  return shape("svg", { class: className, "aria-hidden": "true" }, use);
}

/**
 * Rebuilds a node only when its data has changed, so that a tap or a motion under way survives.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => (Node | false | null | undefined)[]} children
 * @returns {boolean} Whether it did.
 */
export function redraw(node, data, children) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (drawn.get(node) === signature) return false;
  drawn.set(node, signature);
  node.replaceChildren(...children().filter((child) => child instanceof Node));
  return true;
}

/** A number, with its name for a screen reader. @param {string} name @param {string} className @param {string | number} value */
export function named(name, className, value) {
  return make("span", className, make("span", "unseen", `${name} `), String(value));
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}
