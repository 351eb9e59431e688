// The player's own cards: kept as elements, picked and grouped.

/** @import {Face, Table} from "./types.js" */
import { paint } from "./cards.js";
import { childrenOf, find, make } from "./dom.js";
import { group, isOneGroup, restoreGroups, saveGroups, ungroup } from "./groups.js";
import { columnsOf, fan, stack } from "./layout.js";
import { deal, turnOver } from "./motion.js";
import { listenForPicks } from "./picking.js";
import { word } from "./words.js";

export class Hand {
  /** By the server, and not since by its player. */
  isArranged = false;
  #root = find("#hand");
  /** @type {HTMLElement[]} In the server's order. */
  #cards = [];
  #handId = "";
  #most = 0; // in this hand so far. Room is kept for them, so that the buttons stay where they are.
  #picks = false;
  #picksOne = false;
  #onPick;
  /** The move that a hint or a button named, and its cards. A pick by hand forgets it. */
  #named = { move: "", cards: "" };

  /** @param {() => void} onPick @param {() => void} onTap For a hand whose cards can't be picked. */
  constructor(onPick, onTap) {
    this.#onPick = onPick;
    listenForPicks(this.#root, (nodes) => (this.#picks ? this.#toggle(nodes) : onTap()));
    new ResizeObserver(() => this.#layOut()).observe(this.#root);
  }

  get picked() {
    return this.#cards.filter(isPicked).map((node) => node.dataset.face ?? "");
  }

  /** A bare "play" leaves the cards' readings to the server, and the choice to the player. */
  get move() {
    const { move, cards } = this.#named;
    return (cards === [...this.picked].sort().join() && move) || "play";
  }

  get hasPickedGroup() {
    return isOneGroup(this.#cards.filter(isPicked));
  }

  /** Where each card is now, for those that are about to be played. */
  get places() {
    return new Map(this.#cards.map((node) => [node.dataset.face, node.getBoundingClientRect()]));
  }

  /**
   * Of a card held twice, it takes the copy that breaks up no group.
   * @param {string[]} faces
   * @param {string} [move] What they are to be played as.
   */
  pick(faces, move = "") {
    const wanted = [...faces].sort().join();
    this.#named = { move, cards: wanted };
    const whole = columnsOf(this.#cards).find(
      (column) => column.map(faceOf).sort().join() === wanted,
    );
    const nodes = whole ?? matching(faces, [...this.#loose, ...this.#cards]);
    for (const node of this.#cards) this.#mark(node, nodes.includes(node));
    this.#onPick();
  }

  /** Cards that are all of one group come out of it. @param {Face[]} [laid] Their order, if they are a play. */
  groupPicked(laid) {
    const picked = this.#cards.filter(isPicked);
    if (isOneGroup(picked)) ungroup(picked);
    else group(laid ? held(laid, picked) : picked, this.#cards);
    this.#regrouped(false);
  }

  /** In place of any that there were. @param {Face[][]} groups */
  setGroups(groups) {
    ungroup(this.#cards);
    for (const faces of groups) group(held(faces, this.#loose), this.#cards);
    this.#regrouped(groups.length > 0);
  }

  /** @param {boolean} isArranged */
  #regrouped(isArranged) {
    this.isArranged = isArranged;
    this.#arrange();
    this.pick([]);
  }

  get #loose() {
    return this.#cards.filter((node) => !node.dataset.group);
  }

  /** @param {Table} table @param {Face[]} faces @param {boolean} picks */
  draw({ hand, wilds = {}, level, stacked, pickable, received }, faces, picks) {
    const isNew = hand !== this.#handId || this.#cards.length === 0;
    if (hand !== this.#handId) [this.#most, this.#cards, this.isArranged] = [0, [], false];
    [this.#handId, this.#picks, this.#picksOne] = [hand, picks, Boolean(pickable)];
    this.#most = Math.max(this.#most, faces.length);
    this.#root.classList.toggle("stacked", Boolean(stacked));
    // Of a card held twice, the copy that was played is the picked one, or else the loose one.
    const likeliness = (/** @type {HTMLElement} */ node) =>
      2 * +isPicked(node) + +!node.dataset.group;
    const old = [...this.#cards].sort((one, other) => likeliness(one) - likeliness(other));
    const kept = matching(faces, old);
    const backs = old.filter((node) => !faceOf(node));
    /** @type {{dealt: HTMLElement[], turned: HTMLElement[]}} */
    const moved = { dealt: [], turned: [] };
    this.#cards = faces.map((face, index) => {
      const node = kept[index] ?? backs[index] ?? make("button", "card");
      if (!kept[index]) (backs[index] ? moved.turned : moved.dealt).push(node);
      paint(node, face, wilds);
      node.classList.toggle("of-level", Boolean(level && face?.slice(1) === level));
      node.classList.toggle("dimmed", Boolean(pickable && !pickable.includes(face)));
      node.classList.toggle("received", faces.lastIndexOf(received ?? "") === index);
      node.title = node.matches(".received") ? word("received") : "";
      this.#mark(node, isPicked(node));
      return node;
    });
    if (isNew) restoreGroups(hand, this.#cards);
    this.#arrange();
    deal(moved.dealt);
    turnOver(moved.turned);
  }

  get #isStacked() {
    return this.#root.classList.contains("stacked");
  }

  /** Cards that stay in order are not moved in the document, which would end a slide across them. */
  #arrange() {
    const root = this.#root;
    const nodes = this.#isStacked ? columnsOf(this.#cards).flat() : this.#cards;
    const hadFocus = root.contains(document.activeElement);
    for (const node of childrenOf(root)) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, index) => {
      if (root.children[index] !== node) root.insertBefore(node, root.children[index] ?? null);
    });
    const current = nodes.find((node) => node.tabIndex === 0) ?? nodes[0];
    for (const node of nodes) node.tabIndex = node === current ? 0 : -1;
    root.hidden = nodes.length === 0;
    if (hadFocus) current?.focus();
    if (this.#isStacked && nodes.length) saveGroups(this.#handId, nodes);
    this.#layOut();
  }

  /** @param {HTMLElement[]} nodes */
  #toggle(nodes) {
    this.#named.move = "";
    if (this.#picksOne) return this.#pickOnly(nodes[0]);
    const picked = !isPicked(nodes[0]);
    // A group is picked whole, and let go of card by card.
    const whole = picked && nodes.length === 1 && nodes[0].dataset.group;
    const mates = this.#cards.filter((node) => whole && node.dataset.group === whole);
    for (const node of mates.some(isPicked) ? nodes : [...nodes, ...mates])
      this.#mark(node, picked);
    this.#onPick();
  }

  /** @param {HTMLElement} chosen */
  #pickOnly(chosen) {
    if (chosen.matches(".dimmed")) return;
    const picked = !isPicked(chosen);
    for (const node of this.#cards) this.#mark(node, picked && node === chosen);
    this.#onPick();
  }

  /** @param {HTMLElement} node @param {boolean} picked */
  #mark(node, picked) {
    if (this.#picks) node.setAttribute("aria-pressed", String(picked));
    else node.removeAttribute("aria-pressed");
  }

  #layOut() {
    if (this.#isStacked) stack(this.#root, this.#cards);
    else fan(this.#root, this.#cards, this.#most);
  }
}

/** @param {HTMLElement} node */
function isPicked(node) {
  return node.getAttribute("aria-pressed") === "true";
}

/** @param {HTMLElement} node */
function faceOf(node) {
  return node.dataset.face || null;
}

/** For each face, the first of the nodes that shows it and is not yet taken. @param {Face[]} faces @param {HTMLElement[]} nodes */
function matching(faces, nodes) {
  const free = new Set(nodes);
  return faces.map((face) => {
    const node = [...free].find((other) => faceOf(other) === face);
    if (node) free.delete(node);
    return node;
  });
}

/** As `matching`, less any that has been played meanwhile. @param {Face[]} faces @param {HTMLElement[]} nodes */
function held(faces, nodes) {
  return matching(faces, nodes).filter((node) => node !== undefined);
}
