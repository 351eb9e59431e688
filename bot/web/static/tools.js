// The row above a stacked hand: its straight flushes, and the button that groups picked cards.

/** @import {Hand} from "./hand.js" */
/** @import {Table} from "./types.js" */
import { fill, noteTap } from "./actions.js";
import { find, make, redraw } from "./dom.js";
import { word } from "./words.js";

/** @param {Table} table @param {Hand} hand */
export function drawTools({ sets, picks }, hand) {
  find("#tools").hidden = !(sets && picks);
  redraw(find("#sets"), sets, () => [
    Boolean(sets?.length) && make("small", "", word("sets")),
    ...(sets ?? []).map(({ text, cards, move }) => {
      const node = make("button", /[♥♦]/.test(text) ? "button red" : "button", text);
      node.onclick = () => hand.pick(cards, move);
      return node;
    }),
  ]);
  const undoes = hand.hasPickedGroup;
  const canGroup = undoes || hand.picked.length > 1;
  const group = fill(find("#group"), { label: word(undoes ? "ungroup" : "group") });
  group.setAttribute("aria-disabled", String(!canGroup));
  group.onclick = () => {
    noteTap();
    if (canGroup) hand.groupPicked();
  };
}
