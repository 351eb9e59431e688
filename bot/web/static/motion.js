// Everything that moves. The page is always right without it, so reduced motion just skips it.

/** @import {Highlight} from "./types.js" */
import { find, make } from "./dom.js";
import { sound } from "./sound.js";
import { haptic } from "./telegram.js";

const EASE = "cubic-bezier(.2, .8, .25, 1)";
const BANNER_MS = 1700;
const GIFT_MS = 2800; // it has more to read
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} node
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 */
function animate(node, frames, duration, options = {}) {
  if (calm.matches) return;
  node.animate(frames, { duration, easing: EASE, fill: "backwards", ...options });
}

/** From where it was, to where it is. @param {Element} node @param {DOMRect} from @param {number} [delay] */
export function fly(node, from, delay = 0) {
  const to = node.getBoundingClientRect();
  const across = from.x + from.width / 2 - to.x - to.width / 2;
  const down = from.y + from.height / 2 - to.y - to.height / 2;
  const scale = Math.min(from.width / to.width, 2) || 0.4;
  const start = {
    transform: `translate(${across}px, ${down}px) scale(${scale})`,
    opacity: +!delay,
  };
  animate(node, [start, { opacity: 1, offset: 0.2 }, { transform: "none" }], 380, { delay });
}

/** @param {Element[]} cards */
export function deal(cards) {
  const felt = find("#felt").getBoundingClientRect();
  const deck = new DOMRect(felt.x + felt.width / 2, felt.y + felt.height / 2, 0, 0);
  const gap = Math.min(110, 600 / cards.length);
  for (const [index, card] of cards.entries()) fly(card, deck, 1 + index * gap);
}

/** @param {Element[]} cards */
export function turnOver(cards) {
  const edgeOn = { transform: "perspective(400px) rotateY(90deg)" };
  cards.forEach((card, index) => {
    animate(card, [edgeOn, { transform: "none" }], 360, { delay: index * 130 });
  });
}

/** @param {Element} node */
export function pop(node) {
  animate(node, [{ transform: "scale(1.45)" }, { transform: "none" }], 320);
}

/** @param {Highlight} highlight */
export function announce({ kind, text }) {
  document.querySelector(".highlight")?.remove();
  const banner = brief(make("p", `highlight ${kind}`, text), kind === "gift" ? GIFT_MS : BANNER_MS);
  const small = { transform: "scale(.3)", opacity: 0 };
  animate(banner, [small, { transform: "scale(1.12)", offset: 0.6 }, {}], 320);
  haptic(kind === "blast" ? "heavy" : kind === "duel" ? "medium" : "light");
  if (kind === "blast") sound("bomb");
  if (kind === "news" || kind === "gift") return;
  const jolts = (kind === "blast" ? [0, -9, 8, -6, 4, -2, 0] : [0, -4, 4, 0]).map((x) => ({
    transform: `translate(${x}px, ${-x / 2}px)`,
  }));
  animate(find("#felt"), jolts, 420, { easing: "linear" });
  scatter(kind === "blast" ? 28 : 14, "spark", 700);
}

/** @param {string} sign @param {DOMRect} from */
export function float(sign, from) {
  const node = brief(make("span", "reaction", sign), BANNER_MS);
  node.style.left = `${from.x + from.width / 2}px`;
  node.style.top = `${from.y + from.height / 2}px`;
  const risen = { transform: "translateY(-14px) scale(1.25)", offset: 0.2 };
  animate(node, [{ transform: "scale(.2)" }, risen, { transform: "translateY(-20px)" }], BANNER_MS);
}

export function celebrate() {
  haptic("success");
  sound("win");
  scatter(46, "confetti", 1900);
}

/** @param {number} count @param {"spark" | "confetti"} kind @param {number} duration */
function scatter(count, kind, duration) {
  for (let index = 0; index < count && !calm.matches; index++) {
    const piece = brief(make("i", kind), duration);
    const angle = Math.random() * 2 * Math.PI;
    const reach = 70 + Math.random() * 150;
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const fall = kind === "confetti" ? 190 : 0;
    piece.style.setProperty("--hue", String(index * 47));
    const flung = { transform: `translate(${x}px, ${y}px) rotate(${angle}rad)`, opacity: 1 };
    const gone = { transform: `translate(${x * 1.2}px, ${y + fall}px) rotate(14rad)`, opacity: 0 };
    const frames = [{ easing: EASE }, { ...flung, offset: 0.4, easing: "ease-in" }, gone];
    animate(piece, frames, duration, { easing: "linear", fill: "both" });
  }
}

/** @param {HTMLElement} node @param {number} duration */
function brief(node, duration) {
  find("#effects").append(node);
  setTimeout(() => node.remove(), duration);
  return node;
}
