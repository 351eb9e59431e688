// What belongs to no seat: the title, the stakes, the kitty, the pot and the card counter.

/** @import {Table} from "./types.js" */
import { cardsIn } from "./cards.js";
import { childrenOf, find, make, redraw } from "./dom.js";
import { pop, turnOver } from "./motion.js";
import { word } from "./words.js";

const kitty = make("span", "laid");
const values = make("span", "values");
const toggle = find("#toggle-counter");
find("#facts").append(make("span", "kitty", make("small", ""), kitty), values);
toggle.onclick = () => showCounter(!find("#table").classList.contains("counting"));
showCounter(true);

/** @param {Table} table */
export function drawFelt(table) {
  find("#title").textContent = table.title;
  find("#match").textContent = table.match;
  drawFacts(table);
  drawCentre(table);
  const open = (table.open ?? []).filter((face) => !table.cards.includes(face));
  redraw(find("#open"), open, () => cardsIn(open, table.wilds));
  const counter = table.counter ?? [];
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
function drawFacts({ kitty: faces = [], facts = [], wilds }) {
  find("#facts").hidden = facts.length === 0;
  find(".kitty").hidden = faces.length === 0;
  find(".kitty small").textContent = word("kitty");
  if (redraw(kitty, [faces, wilds], () => cardsIn(faces, wilds))) turnOver(childrenOf(kitty));
  const before = childrenOf(values).map((fact) => fact.textContent);
  redraw(values, facts, () =>
    facts.map(([label, value]) =>
      make("span", "fact", make("small", "", label), make("b", "", value)),
    ),
  );
  childrenOf(values).forEach((fact, index) => {
    if (before[index] && before[index] !== fact.textContent) pop(fact);
  });
}

/** @param {Table} table */
function drawCentre({ pot, lobby, notes }) {
  const lines = [...(lobby?.lines ?? []), ...notes];
  const chips =
    pot !== undefined &&
    make("p", "pot", make("small", "", word("pot")), make("b", "", String(pot)));
  const changed = redraw(find("#centre"), [pot, lines], () => [
    chips,
    ...lines.map((line) => make("p", "note", line)),
  ]);
  if (changed && chips) pop(chips);
}
