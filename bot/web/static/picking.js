// Turns taps, slides and keys on a row of cards into "these cards".

import { childrenOf } from "./dom.js";
import { haptic } from "./telegram.js";

const CLICK_FOLLOWS_MS = 600;
const WOBBLE_PIXELS = 9; // a tap may stray so far, and not take the card beside it

/** @param {HTMLElement} root @param {(cards: HTMLElement[]) => void} chosen The first is where it began. */
export function listenForPicks(root, chosen) {
  /** @type {HTMLElement[]} */
  let swept = [];
  let liftedAt = -Infinity;
  let finger = { x: 0, y: 0 };

  /** @param {HTMLElement[]} cards */
  function sweep(cards) {
    if (cards.length && cards.length !== swept.length) haptic("pick");
    swept = cards;
    for (const card of childrenOf(root)) card.classList.toggle("swept", cards.includes(card));
  }

  /** @param {EventTarget | null} target */
  function cardAt(target) {
    return childrenOf(root).find((card) => target instanceof Node && card.contains(target));
  }

  root.onpointerdown = ({ target, isPrimary, button, x, y }) => {
    const card = cardAt(target);
    finger = { x, y };
    if (card && isPrimary && button === 0) sweep([card]);
  };
  addEventListener("pointermove", ({ x, y, isPrimary }) => {
    if (!swept.length || !isPrimary) return;
    if (!root.classList.contains("stacked")) return sweep(reached(childrenOf(root), swept[0], x));
    if (Math.hypot(x - finger.x, y - finger.y) < WOBBLE_PIXELS) return;
    const crossed = between(finger, { x, y }).flatMap((under) => cardAt(under) ?? []);
    finger = { x, y };
    sweep([...new Set([...swept, ...crossed])]);
  });
  addEventListener("pointerup", ({ isPrimary, timeStamp }) => {
    const cards = swept;
    if (!cards.length || !isPrimary) return;
    sweep([]);
    liftedAt = timeStamp;
    chosen(cards);
  });
  // Or the browser takes a quick slide for a fling, and the next tap only for stopping it.
  root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointercancel", () => sweep([]));
  // From a keyboard or a screen reader, there is only the click.
  root.onclick = ({ target, timeStamp }) => {
    const card = cardAt(target);
    if (card && timeStamp - liftedAt > CLICK_FOLLOWS_MS) chosen([card]);
  };
  root.onkeydown = (event) => {
    liftedAt = -Infinity;
    const cards = childrenOf(root);
    const at = cards.indexOf(/** @type {HTMLElement} */ (event.target));
    /** @type {Record<string, number>} */
    const places = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: cards.length - 1 };
    const next = cards[places[event.key]];
    if (!next) return;
    event.preventDefault();
    for (const card of cards) card.tabIndex = card === next ? 0 : -1;
    next.focus();
  };
}

/**
 * In stacks, a slide takes every card that it crosses, however fast it goes.
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
function between(from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / WOBBLE_PIXELS);
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    return document.elementFromPoint(
      from.x + (to.x - from.x) * part,
      from.y + (to.y - from.y) * part,
    );
  });
}

/**
 * A slide keeps to the row where it began, however far up or down the finger strays.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} first
 * @param {number} x
 */
function reached(cards, first, x) {
  const rowOf = (/** @type {HTMLElement} */ card) => card.style.getPropertyValue("--behind");
  const row = cards.filter((card) => rowOf(card) === rowOf(first));
  const under = Math.max(row.filter((card) => card.getBoundingClientRect().x <= x).length - 1, 0);
  const start = row.indexOf(first);
  return under < start ? row.slice(under, start + 1).reverse() : row.slice(start, under + 1);
}
