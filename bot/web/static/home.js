// The screen with no table: my tables, a game against computers, an invitation and my record.

/** @import {Action, Home} from "./types.js" */
import { fill, run } from "./actions.js";
import { card } from "./cards.js";
import { find, make, picture, redraw } from "./dom.js";
import { word } from "./words.js";

/** @param {Home} home */
export function drawHome({ tables, games, invite, record }) {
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
      const fan = make("span", "fan", ...game.cards.map((face) => card(face)));
      fan.setAttribute("aria-hidden", "true");
      return row(game, fan, lines(game.label, game.about));
    }),
  );
  fill(find("#invite"), invite);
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
