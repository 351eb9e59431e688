// One card, as an element. Its size is its font size.

/** @import {Face, Wilds} from "./types.js" */
import { make, picture } from "./dom.js";
import { word } from "./words.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds" };

/** @param {Face[]} faces @param {Wilds} [wilds] */
export function cardsIn(faces, wilds = {}) {
  return faces.map((face) => {
    const node = make("span", "card");
    node.setAttribute("role", "img");
    paint(node, face, wilds);
    return node;
  });
}

/** A row of cards, with what is said beside it. @param {Face[]} faces @param {Wilds} [wilds] @param {string} [says] */
export function front(faces, wilds, says) {
  const saying = make("div", "saying", says && make("span", "says", says));
  return make("div", "front", make("div", "laid", ...cardsIn(faces, wilds)), saying);
}

/** @param {HTMLElement} node @param {Face} face @param {Wilds} wilds */
export function paint(node, face, wilds) {
  const mark = face && (wilds[face.slice(1)] ?? wilds[`${SUITS[face[0]]} ${face.slice(1)}`]);
  node.dataset.face = face ?? "";
  node.classList.toggle("wild", Boolean(mark));
  node.setAttribute("aria-label", mark ? `${word("wild")} ${nameOf(face)}` : nameOf(face));
  if (!face) return node.replaceChildren();
  const [sign, ...letters] = face;
  const rank = letters.join("");
  const suit = SUITS[sign] ?? jokerOf(face);
  node.dataset.suit = suit;
  if (sign in SUITS) {
    const emblem = "JQK".includes(rank) ? picture(rank, "emblem figure") : picture(suit, "emblem");
    const index = make("b", rank === "10" ? "rank ten" : "rank", rank);
    node.replaceChildren(index, picture(suit, "pip"), emblem);
    if (mark) node.append(make("b", "wild-mark", mark));
  } else {
    const index = make("b", "joker", word(`${suit}-face`));
    node.replaceChildren(index, picture("jester", "emblem figure"));
  }
}

/** @param {Face} face */
function nameOf(face) {
  if (!face) return word("face-down");
  return face[0] in SUITS ? `${word(SUITS[face[0]])} ${face.slice(1)}` : word(jokerOf(face));
}

/** @param {string} face */
function jokerOf(face) {
  return face.endsWith("R") ? "big-joker" : "small-joker";
}
