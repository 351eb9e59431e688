// The seats round the felt, with what each has in front of it.

/** @import {Seat, Table} from "./types.js" */
import { cardsIn } from "./cards.js";
import { clockFace } from "./clock.js";
import { childrenOf, find, make, named, picture, redraw, signed } from "./dom.js";
import { deal, fly, pop, turnOver } from "./motion.js";
import { word } from "./words.js";

const HUES = [200, 24, 282, 338, 168, 48, 232];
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
  nodes.forEach((node, index) => {
    const seat = table.seats[index];
    node.classList.toggle("empty", !seat);
    node.classList.toggle("out", Boolean(seat?.out));
    node.classList.toggle("on-turn", table.waiting.includes(index));
    node.classList.toggle("won", Boolean(table.result?.winners.includes(index)));
    const team = table.lobby?.line_up.length ? order.indexOf(index) % 2 : seat?.team;
    for (const each of [0, 1])
      node.classList.toggle(`team-${each}`, Boolean(seat) && team === each);
    node.style.setProperty("--hue", String(HUES[index % HUES.length]));
    drawPlate(find(".plate", node), table, index);
    if (seat) drawFront(node, seat, table.wilds, index === table.seat ? ownPlaces : null);
  });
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
  nodes = Array.from({ length: count }, () => {
    const front = make("div", "front", make("div", "laid"), make("div", "saying"));
    const node = make("div", "seat", make("div", "plate"), front);
    node.setAttribute("role", "group");
    return node;
  });
  const [near, ...others] = [...order.slice(start), ...order.slice(0, start)].map((n) => nodes[n]);
  const eachSide = Math.floor(others.length / 2);
  find("#near").replaceChildren(...(near ? [near] : []));
  find("#right").replaceChildren(...others.slice(0, eachSide).reverse());
  find("#far").replaceChildren(...others.slice(eachSide, others.length - eachSide));
  find("#left").replaceChildren(...others.slice(others.length - eachSide));
  find("#felt").style.setProperty(
    "--bands",
    String(1 + Math.min(eachSide, 2) + (others.length % 2)),
  );
  find("#table").classList.toggle("crowded", count > ROOMY_UP_TO);
}

/** @param {HTMLElement} plate @param {Table} table @param {number} index */
function drawPlate(plate, table, index) {
  const seat = table.seats[index];
  if (!seat) {
    redraw(plate, null, () => [make("span", "avatar"), make("span", "name", word("empty-seat"))]);
    return;
  }
  const { name, count, paid, total, auto, level } = seat;
  const role = [seat.role, level].filter(Boolean).join(" · ");
  const ownTeam = table.seats[table.seat ?? -1]?.team;
  const isPartner = index !== table.seat && ownTeam !== undefined && seat.team === ownTeam;
  const onTurn = table.waiting.includes(index);
  const isTimed = onTurn && table.clock !== null && !seat.computer && !auto;
  const points = table.result?.points[index];
  const shown = [name, role, count, paid, total, auto, seat.crowned, onTurn, isTimed, points];
  redraw(plate, shown, () => [
    avatar(seat, isTimed),
    make(
      "span",
      "lines",
      make("bdi", "name", name.replace("🤖", "")),
      make(
        "span",
        "marks",
        isPartner && make("span", "partner", word("partner")),
        role && make("span", "role", role),
        auto && make("span", "role", word("auto")),
        paid !== undefined && named(word("paid"), "paid", paid),
        total !== null && named(word("total"), "total", `${word("total-mark")} ${signed(total)}`),
        onTurn && make("span", "unseen", word("to-play")),
      ),
    ),
    points !== undefined && make("b", points > 0 ? "points gain" : "points", signed(points)),
    points === undefined &&
      count !== undefined &&
      named(word("cards-left"), count > FEW_CARDS ? "count" : "count few", count),
  ]);
}

/** @param {Seat} seat @param {boolean} isTimed */
function avatar(seat, isTimed) {
  const face = seat.computer
    ? picture("robot", "stroked")
    : make("span", "", seat.name.match(/[\p{L}\p{N}\p{Emoji_Presentation}]/u)?.[0].toUpperCase());
  face.setAttribute("aria-hidden", "true");
  return make(
    "span",
    "avatar",
    face,
    isTimed && clockFace(),
    seat.crowned && picture("K", "crown"),
  );
}

/** @param {HTMLElement} node @param {Seat} seat @param {Table["wilds"]} wilds @param {Map<string | undefined, DOMRect> | null} ownPlaces */
function drawFront(node, seat, wilds, ownPlaces) {
  const [laid, saying] = [find(".laid", node), find(".saying", node)];
  // The reader's face-down cards are in their hand.
  const faces = (seat.cards ?? []).filter((face) => face || !ownPlaces);
  const hadBacks = childrenOf(laid).some((card) => !card.dataset.face);
  laid.classList.toggle("backs", faces.includes(null));
  laid.classList.toggle("many", faces.length > 8);
  if (redraw(laid, faces, () => cardsIn(faces, wilds))) {
    const [cards, plate] = [childrenOf(laid), find(".avatar", node).getBoundingClientRect()];
    if (faces.includes(null)) deal(cards);
    else if (hadBacks) turnOver(cards);
    else for (const card of cards) fly(card, ownPlaces?.get(card.dataset.face) ?? plate);
  }
  const text = [seat.late && "⏰", seat.says].filter(Boolean).join(" ");
  const says = text && make("span", "says", text);
  if (redraw(saying, text, () => [says || null]) && says) pop(says);
}
