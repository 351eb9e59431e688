// The player's own cards: kept as elements, laid out in one row or two, and picked.

/** @import {Face} from "./types.js" */
import { paint } from "./cards.js";
import { childrenOf, find, make } from "./dom.js";
import { deal, turnOver } from "./motion.js";
import { listenForPicks } from "./picking.js";

// In card widths.
const NARROWEST_STEP = 0.38;
const WIDEST_STEP = 0.62;
const SPREAD_STEP = 1.1;
const SPREAD_UP_TO = 3; // cards in a game's whole hand

export class Hand {
  #root = find("#hand");
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #handId = "";
  #most = 0; // in this hand so far. Room is kept for them, so that the buttons stay where they are.
  #picks = false;
  #onPick;

  /** @param {() => void} onPick @param {() => void} onTap For a hand whose cards can't be picked. */
  constructor(onPick, onTap) {
    this.#onPick = onPick;
    listenForPicks(this.#root, (nodes) => (this.#picks ? this.#toggle(nodes) : onTap()));
    new ResizeObserver(() => this.#layOut()).observe(this.#root);
  }

  get picked() {
    return childrenOf(this.#root)
      .filter(isPicked)
      .map((node) => node.dataset.face ?? "");
  }

  /** Where each card is now, for those that are about to be played. */
  get places() {
    const nodes = childrenOf(this.#root);
    return new Map(nodes.map((node) => [node.dataset.face, node.getBoundingClientRect()]));
  }

  /** @param {string[]} faces */
  pick(faces) {
    const keys = keysOf(faces);
    for (const [key, node] of this.#cards) this.#mark(node, keys.includes(key));
    this.#onPick();
  }

  /** @param {string} handId @param {Face[]} faces @param {string[]} wilds @param {boolean} picks */
  draw(handId, faces, wilds, picks) {
    if (handId !== this.#handId) [this.#most, this.#cards] = [0, new Map()];
    const [old, hadFocus] = [this.#cards, this.#root.contains(document.activeElement)];
    const backs = [...old.values()].filter((node) => !node.dataset.face);
    [this.#handId, this.#picks] = [handId, picks];
    this.#most = Math.max(this.#most, faces.length);
    /** @type {{dealt: HTMLElement[], turned: HTMLElement[]}} */
    const moved = { dealt: [], turned: [] };
    this.#cards = new Map();
    keysOf(faces).forEach((key, index) => {
      const node = old.get(key) ?? backs[index] ?? make("button", "card");
      if (!old.has(key)) (backs[index] ? moved.turned : moved.dealt).push(node);
      paint(node, faces[index], wilds);
      this.#mark(node, isPicked(node));
      this.#cards.set(key, node);
    });
    this.#keepOnly([...this.#cards.values()], hadFocus);
    this.#layOut();
    deal(moved.dealt);
    turnOver(moved.turned);
  }

  /** Cards that stay are not moved in the document, which would end a slide across them. @param {HTMLElement[]} nodes @param {boolean} hadFocus */
  #keepOnly(nodes, hadFocus) {
    const root = this.#root;
    for (const node of childrenOf(root)) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, index) => {
      if (root.children[index] !== node) root.insertBefore(node, root.children[index] ?? null);
    });
    const current = nodes.find((node) => node.tabIndex === 0) ?? nodes[0];
    for (const node of nodes) node.tabIndex = node === current ? 0 : -1;
    root.hidden = nodes.length === 0;
    if (hadFocus) current?.focus();
  }

  /** @param {HTMLElement[]} nodes */
  #toggle(nodes) {
    const picked = !isPicked(nodes[0]);
    for (const node of nodes) this.#mark(node, picked);
    this.#onPick();
  }

  /** @param {HTMLElement} node @param {boolean} picked */
  #mark(node, picked) {
    if (this.#picks) node.setAttribute("aria-pressed", String(picked));
    else node.removeAttribute("aria-pressed");
  }

  #layOut() {
    const root = this.#root;
    const nodes = childrenOf(root);
    root.classList.toggle("spread", this.#most <= SPREAD_UP_TO);
    const room = root.clientWidth / (nodes[0]?.offsetWidth || 1) - 1;
    const rowsFor = (/** @type {number} */ count) => ((count - 1) * NARROWEST_STEP > room ? 2 : 1);
    const inRow = Math.ceil(nodes.length / rowsFor(nodes.length));
    const widest = this.#most <= SPREAD_UP_TO ? SPREAD_STEP : WIDEST_STEP;
    const step = Math.min(widest, room / Math.max(inRow - 1, 1));
    root.style.setProperty("--rows", String(rowsFor(this.#most)));
    nodes.forEach((node, index) => {
      const isBehind = index < inRow && inRow < nodes.length;
      const neighbours = index < inRow ? inRow : nodes.length - inRow;
      node.style.setProperty("--x", String(((index % inRow) - (neighbours - 1) / 2) * step));
      const isLast = index === inRow - 1 || index === nodes.length - 1;
      node.classList.toggle("covered", step < 1 && !isLast);
      node.style.setProperty("--behind", String(+isBehind));
    });
  }
}

/** @param {HTMLElement} node */
function isPicked(node) {
  return node.getAttribute("aria-pressed") === "true";
}

/** With two packs, a hand can hold a card twice. @param {Face[]} faces */
function keysOf(faces) {
  return faces.map(
    (face, index) => `${face} ${faces.slice(0, index).filter((other) => other === face).length}`,
  );
}
