// The screen with no table: the day's deals, my tables, a game to start, and my record.

/** @import {Action, Home} from "./types.js" */
import { button, fill, run } from "./actions.js";
import { cardsIn } from "./cards.js";
import { find, make, picture, redraw } from "./dom.js";

/** @type {boolean | undefined} */
let wasNew;

/** @param {Home} home */
export function drawHome(home) {
  const { daily, tables, groups, practice, games, levels, invite, recent, record } = home;
  list("#daily", daily, withState);
  list("#my-tables", tables, withState);
  list("#my-groups", groups, (group) => row(group, lines(group.label, "")));
  list("#practice", practice, (way) => row(way, lines(way.label, way.about)));
  redraw(find("#games .rows"), games, () =>
    games.map((game) => {
      const fan = make("span", "fan", ...cardsIn(game.cards, game.wilds));
      fan.setAttribute("aria-hidden", "true");
      return row(game, fan, lines(game.label, game.about));
    }),
  );
  redraw(find("#levels"), levels, () => levels.map(button));
  fill(find("#invite"), invite);
  list("#recent", recent, (hand) =>
    row(hand, lines(hand.label, when(hand.ended)), make("b", "score", hand.points)),
  );
  list("#record", record, ({ game, about, points }) =>
    make("p", "row", lines(game, about), make("b", "score", points)),
  );
  // A newcomer has four things to choose from. What they open stays so as the home is redrawn.
  if (wasNew !== home.is_new) {
    for (const section of find("#home").querySelectorAll("details")) section.open = !home.is_new;
  }
  wasNew = home.is_new;
}

/** @template T @param {string} section @param {T[]} items @param {(item: T) => HTMLElement} draw */
function list(section, items, draw) {
  find(section).hidden = items.length === 0;
  redraw(find(`${section} .rows`), items, () => items.map(draw));
}

/** @param {Home["tables"][0]} item */
function withState(item) {
  return row(item, lines(item.label, item.place), make("span", `state ${item.style}`, item.state));
}

/** @param {Action} action @param {...HTMLElement} parts */
function row(action, ...parts) {
  const node = make("button", "row", ...parts, picture("next", "stroked"));
  node.onclick = () => run(action);
  return node;
}

/** @param {string} title @param {string} detail */
function lines(title, detail) {
  return make("span", "lines", make("b", "", title), make("small", "", make("bdi", "", detail)));
}

/** @param {number} seconds */
function when(seconds) {
  return new Date(1000 * seconds).toLocaleString(document.documentElement.lang || undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
