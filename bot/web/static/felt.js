// What belongs to no seat: the title, the stakes, the kitty, the pot and the card counter.

/** @import {Action, Table} from "./types.js" */
import { run } from "./actions.js";
import { cardsIn } from "./cards.js";
import { childrenOf, find, make, picture, redraw } from "./dom.js";
import { pop, turnOver } from "./motion.js";
import { isCramped } from "./screen.js";
import { word } from "./words.js";

const kitty = make("span", "laid apart");
const values = make("span", "values");
const toggle = find("#toggle-counter");
find("#facts").append(make("span", "kitty", kitty), values);
/** @type {boolean | null} Null until they choose: it is then shown wherever it has room. */
let wantsCounter = null;
toggle.onclick = () => {
  wantsCounter = !find("#table").classList.contains("counting");
  showCounter(wantsCounter);
};

/** @param {Table} table */
export function drawFelt(table) {
  find("#title").textContent = table.title;
  find("#match").textContent = table.match;
  drawFacts(table);
  drawCentre(table);
  const open = table.open ?? [];
  // The landlord has these cards in their hand, and needs only the title.
  find("#open").hidden = open.length === 0;
  find("#open .front").hidden = table.cards.includes(open[0]);
  find("#open-title").textContent = table.open_title ?? "";
  redraw(find("#open .laid"), open, () => cardsIn(open, table.wilds));
  const counter = table.counter ?? [];
  showCounter(wantsCounter ?? !(isCramped() && (table.stacked || open.length)));
  toggle.hidden = counter.length === 0;
  redraw(find("#counter"), counter, () =>
    counter.map(([rank, left]) =>
      make("div", `left-${left}`, make("dt", "", rank), make("dd", "", String(left))),
    ),
  );
}

/** @param {boolean} shown */
function showCounter(shown) {
  find("#table").classList.toggle("counting", shown);
  toggle.setAttribute("aria-pressed", String(shown));
}

/** @param {Table} table */
function drawFacts({ kitty: faces = [], facts = [], wilds = {}, result }) {
  find("#facts").hidden = facts.length === 0 || Boolean(result);
  find(".kitty").hidden = faces.length === 0;
  find(".kitty").setAttribute("role", "group");
  find(".kitty").setAttribute("aria-label", word("kitty"));
  if (redraw(kitty, [faces, wilds], () => cardsIn(faces, wilds))) turnOver(childrenOf(kitty));
  const before = childrenOf(values).map((fact) => fact.textContent);
  redraw(values, [facts, wilds], () => [
    ...Object.keys(wilds).map(wildFact),
    ...facts.map(([label, value]) =>
      make("span", "fact", make("small", "", label), make("b", "", value)),
    ),
  ]);
  childrenOf(values).forEach((fact, index) => {
    if (before[index] && before[index] !== fact.textContent) pop(fact);
  });
}

/** @param {string} wild As "7", or as "hearts 7". */
function wildFact(wild) {
  const [rank, suit] = wild.split(" ").reverse();
  const name = make(
    "b",
    "",
    suit && picture(suit),
    suit && make("span", "unseen", word(suit)),
    rank,
  );
  return make("span", "fact wilds", make("small", "", word("wild")), name);
}

/** @param {Table} table */
function drawCentre({ pot, lobby, notes, intro }) {
  const lines = [...(lobby?.lines ?? []), ...notes];
  const chips =
    pot !== undefined &&
    make("p", "pot", make("small", "", word("pot")), make("b", "", String(pot)));
  const changed = redraw(find("#centre"), [pot, lines, intro], () => [
    chips,
    intro && goal(intro),
    ...lines.map((line) => make("p", "note", line)),
  ]);
  if (changed && chips) pop(chips);
}

/** @param {Action} intro */
function goal(intro) {
  const node = make("button", "note goal", `${intro.label} ⓘ`);
  node.onclick = () => run(intro);
  return node;
}
