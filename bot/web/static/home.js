// The screen with no table: my tables, a game against computers, an invitation and my record.

/** @import {Action, Home} from "./types.js" */
import { button, fill, run } from "./actions.js";
import { cardsIn } from "./cards.js";
import { find, make, picture, redraw } from "./dom.js";
import { word } from "./words.js";

/** @param {Home} home */
export function drawHome({ tables, games, levels, invite, recent, record }) {
  find("#my-tables").hidden = tables.length === 0;
  redraw(find("#my-tables .rows"), tables, () =>
    tables.map((table) =>
      row(
        table,
        lines(table.label, table.place),
        make("span", `state ${table.style}`, table.state),
      ),
    ),
  );
  redraw(find("#games .rows"), games, () =>
    games.map((game) => {
      const fan = make("span", "fan", ...cardsIn(game.cards, game.wilds));
      fan.setAttribute("aria-hidden", "true");
      return row(game, fan, lines(game.label, game.about));
    }),
  );
  redraw(find("#levels"), levels, () => levels.map(button));
  fill(find("#invite"), invite);
  find("#recent").hidden = recent.length === 0;
  redraw(find("#recent .rows"), recent, () =>
    recent.map((hand) =>
      row(hand, lines(hand.label, when(hand.ended)), make("b", "score", hand.points)),
    ),
  );
  redraw(find("#record .rows"), record, () => [
    record.length === 0 && make("p", "row", make("small", "", word("no-record"))),
    ...record.map(({ game, about, points }) =>
      make("p", "row", lines(game, about), make("b", "score", points)),
    ),
  ]);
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
