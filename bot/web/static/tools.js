// The row above a stacked hand: its straight flushes, and the buttons that group its cards.

/** @import {Hand} from "./hand.js" */
/** @import {Table} from "./types.js" */
import { complain, fill, noteTap, query } from "./actions.js";
import { find, make, redraw } from "./dom.js";
import { word } from "./words.js";

/** @param {Table} table @param {Hand} hand @param {string[]} [laid] The picked cards, in the order of their play. */
export function drawTools({ sets, picks }, hand, laid) {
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
    if (canGroup) hand.groupPicked(laid);
  };
  const arrange = fill(find("#arrange"), { label: word(hand.isArranged ? "by-rank" : "arrange") });
  arrange.setAttribute("aria-disabled", "false");
  arrange.onclick = async () => {
    noteTap();
    if (hand.isArranged) return hand.setGroups([]);
    const { groups, refused } = await query({ do: "arrange" });
    if (groups) hand.setGroups(groups);
    if (refused) complain(refused);
  };
}
