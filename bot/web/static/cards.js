// One card, as an element. Its size is its font size.

/** @import {Face} from "./types.js" */
import { make, picture } from "./dom.js";
import { word } from "./words.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds" };

/** @param {Face} face @param {string} [tag] */
export function card(face, tag = "span") {
  const node = make(tag, "card");
  if (tag !== "button") node.setAttribute("role", "img");
  paint(node, face);
  return node;
}

/** @param {HTMLElement} node @param {Face} face */
export function paint(node, face) {
  node.dataset.face = face ?? "";
  node.setAttribute("aria-label", nameOf(face));
  if (!face) return node.replaceChildren();
  const [sign, ...letters] = face;
  const rank = letters.join("");
  const suit = SUITS[sign] ?? jokerOf(face);
  node.dataset.suit = suit;
  if (sign in SUITS) {
    const emblem = "JQK".includes(rank) ? rank : suit;
    const index = make("b", rank === "10" ? "rank ten" : "rank", rank);
    node.replaceChildren(index, picture(suit, "pip"), picture(emblem, "emblem"));
  } else {
    node.replaceChildren(make("b", "joker", word(`${suit}-face`)), picture(suit, "emblem"));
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
