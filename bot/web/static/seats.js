// The seats round the felt, with what each has in front of it.

/** @import {Seat, Table} from "./types.js" */
import { cardsIn, front } from "./cards.js";
import { childrenOf, find, make, named, redraw, signed } from "./dom.js";
import { deal, fly, pop } from "./motion.js";
import { avatar, hueOf, nameLines } from "./people.js";
import { fitFelt } from "./screen.js";
import { sound } from "./sound.js";
import { word } from "./words.js";

const ROOMY_UP_TO = 5; // seats
const FEW_CARDS = 2;

/** @type {HTMLElement[]} */
let nodes = [];
let arrangement = "";

/**
 * @param {Table} table
 * @param {Map<string | undefined, DOMRect>} ownPlaces Where the reader's cards have just been.
 */
export function drawSeats(table, ownPlaces) {
  const order = seatsInOrder(table);
  arrange(table.hand, order, table.seat ?? 0);
  const motions = nodes.map((node, index) => {
    const seat = table.seats[index];
    node.classList.toggle("empty", !seat);
    node.classList.toggle("out", Boolean(seat?.out));
    node.classList.toggle("on-turn", table.waiting.includes(index));
    node.classList.toggle("to-beat", Boolean(seat?.to_beat));
    const team = table.lobby?.line_up.length ? order.indexOf(index) % 2 : seat?.team;
    for (const each of [0, 1])
      node.classList.toggle(`team-${each}`, Boolean(seat) && team === each);
    node.style.setProperty("--hue", hueOf(index));
    drawPlate(find(".plate", node), table, index);
    return seat && drawFront(node, seat, table.wilds, index === table.seat ? ownPlaces : null);
  });
  refitSeats();
  for (const move of motions) move?.();
}

export function refitSeats() {
  fitFelt(`${arrangement} ${find("#table").matches(".in-lobby")}`);
}

/** Round the table. In a lobby with partners, that is where each will sit. @param {Table} table */
function seatsInOrder({ seats, lobby }) {
  let empty = seats.length;
  if (lobby?.line_up.length) return lobby.line_up.map((seat) => seat ?? empty++);
  return [...Array(seats.length + (lobby?.empty ?? 0)).keys()];
}

/** Play runs anticlockwise, from the reader at the near edge. @param {string} hand @param {number[]} order @param {number} own */
function arrange(hand, order, own) {
  const [wanted, count, start] = [`${hand} ${order} ${own}`, order.length, order.indexOf(own)];
  if (arrangement === wanted) return;
  arrangement = wanted;
  nodes = Array.from({ length: count }, (_, index) => {
    const node = make("div", "seat", make("div", "plate"), front([]));
    node.dataset.seat = String(index);
    node.setAttribute("role", "group");
    return node;
  });
  const [near, ...others] = [...order.slice(start), ...order.slice(0, start)].map((n) => nodes[n]);
  const eachSide = Math.floor(others.length / 2);
  find("#near").replaceChildren(...(near ? [near] : []));
  find("#right").replaceChildren(...others.slice(0, eachSide).reverse());
  find("#far").replaceChildren(...others.slice(eachSide, others.length - eachSide));
  find("#left").replaceChildren(...others.slice(others.length - eachSide));
  find("#table").classList.toggle("crowded", count > ROOMY_UP_TO);
}

/** @param {HTMLElement} plate @param {Table} table @param {number} index */
function drawPlate(plate, table, index) {
  const seat = table.seats[index];
  if (!seat) {
    redraw(plate, null, () => [make("span", "avatar"), make("span", "name", word("empty-seat"))]);
    return;
  }
  const { name, count, paid, total, auto, level, role, note } = seat;
  const ownTeam = table.seats[table.seat ?? -1]?.team;
  const isPartner = index !== table.seat && ownTeam !== undefined && seat.team === ownTeam;
  const onTurn = table.waiting.includes(index);
  const isTimed = onTurn && table.clock !== null && !seat.computer && !auto;
  const shown = [name, role, level, note, count, paid, total, auto, seat.crowned, onTurn, isTimed];
  redraw(plate, shown, () => [
    avatar(seat, isTimed),
    nameLines(
      name,
      isPartner && make("span", "partner", word("partner")),
      role && make("span", "", role),
      level && make("span", "level", level),
      auto && make("span", "", word("auto")),
      note && make("span", "", note),
      paid !== undefined && named(word("paid"), "paid", paid),
      total !== null && named(word("total"), "total", `${word("total-mark")} ${signed(total)}`),
      onTurn && make("span", "unseen", word("to-play")),
    ),
    count !== undefined &&
      named(word("cards-left"), count > FEW_CARDS ? "count" : "count few", count),
  ]);
}

/**
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {Table["wilds"]} wilds
 * @param {Map<string | undefined, DOMRect> | null} ownPlaces
 * @returns {() => void} Moves what is new, once it has its size.
 */
function drawFront(node, seat, wilds, ownPlaces) {
  const [laid, saying] = [find(".laid", node), find(".saying", node)];
  // The reader's face-down cards are in their hand.
  const faces = (seat.cards ?? []).filter((face) => face || !ownPlaces);
  const isNew = redraw(laid, faces, () => cardsIn(faces, wilds)) && faces.length > 0;
  const text = [seat.late && "⏰", seat.says].filter(Boolean).join(" ");
  const says = text && make("span", "says", text);
  const hasSaid = redraw(saying, text, () => [says || null]);
  return () => {
    if (hasSaid && says) pop(says);
    if (!isNew) return;
    const [cards, plate] = [childrenOf(laid), find(".avatar", node).getBoundingClientRect()];
    if (faces.includes(null)) return deal(cards);
    for (const card of cards) fly(card, ownPlaces?.get(card.dataset.face) ?? plate);
    sound("play");
  };
}
