// The player's own end of the table: their cards, their buttons, hints and the result.

/** @import {Action, Frame, Idea, Table} from "./types.js" */
import { button, complain, fill, query, run } from "./actions.js";
import { clockFace } from "./clock.js";
import { childrenOf, find, make, picture, redraw } from "./dom.js";
import { Hand } from "./hand.js";
import { post } from "./telegram.js";
import { drawTools } from "./tools.js";
import { word } from "./words.js";

const WORDY_FROM = 20; // characters, from which Play needs smaller type

export class Dock {
  hand = new Hand(
    () => this.#checkPick(),
    () => this.#table?.turn_over && run(this.#table.turn_over),
  );
  /** @type {Table | null} */
  #table = null;
  /** @type {Frame | null} What the server makes of the picked cards; null until it has said. */
  #verdict = null;
  #isChecking = false;
  /** @type {Idea[]} The one being shown is first. */
  #ideas = [];

  /** @param {Table} table @param {Table} shown The table on the felt, which may be the last hand. */
  draw(table, shown) {
    const before = this.#table;
    this.#table = table;
    this.hand.draw(shown, shown.result ? [] : shown.cards, Boolean(table.picks));
    const options = shown.result ? [] : (table.options ?? []);
    redraw(find("#options"), [options, table.share, table.joins_in_chat], () => [
      ...options.map((row) => make("div", "segments", ...row.map(button))),
      !shown.result && table.share ? shareButton(table.share) : null,
      table.joins_in_chat && backToGroup(),
    ]);
    const moment = (/** @type {Table | null} */ at) => [at?.turn, at?.waiting, at?.cards].join();
    if (moment(before) === moment(table)) return this.#drawButtons();
    this.#ideas = [];
    this.#checkPick();
  }

  // One question at a time, and another if the answer is out of date when it comes.
  async #checkPick() {
    this.#verdict = null;
    this.#drawButtons();
    const asked = () => [this.#table?.turn, this.hand.move, this.hand.picked].join();
    const [question, cards] = [asked(), this.hand.picked];
    if (this.#isChecking || !cards.length) return;
    this.#isChecking = true;
    const verdict = await query({ do: "check", move: this.hand.move, cards });
    this.#isChecking = false;
    if (asked() !== question) return void this.#checkPick();
    this.#verdict = verdict;
    this.#drawButtons();
  }

  async #hint() {
    const table = this.#table;
    if (this.#ideas.length) {
      this.#ideas.push(...this.#ideas.splice(0, 1));
    } else {
      const { ideas = [], refused } = await query({ do: "hint" });
      if (table?.turn !== this.#table?.turn) return;
      if (refused) return complain(refused);
      this.#ideas = ideas;
    }
    this.hand.pick(this.#ideas[0].cards, this.#ideas[0].move);
  }

  #drawButtons() {
    const table = this.#table;
    if (!table) return;
    const [idea] = this.#ideas;
    const isMyTurn = table.waiting.includes(table.seat ?? -1);
    const hasHint = Boolean(table.hints && (table.actions.length || table.picks));
    const row = find("#actions");
    // The elements are kept, so that a finger or the focus that is on one stays on it.
    const count = table.actions.length + Number(hasHint) + Number(Boolean(table.picks));
    while (row.children.length < count) row.append(make("button", ""));
    const nodes = childrenOf(row);
    for (const spare of nodes.splice(count)) spare.remove();
    for (const node of nodes) node.removeAttribute("aria-label");
    table.actions.forEach((action, index) => {
      const offers = [action, ...(action.choices ?? [])].map(({ send }) => send?.move);
      fill(nodes[index], action).classList.toggle("hinted", offers.includes(idea?.move ?? ""));
    });
    if (hasHint) this.#fillHint(nodes[table.actions.length], isMyTurn, count > 3);
    if (table.picks) this.#fillPlay(nodes[count - 1], table, isMyTurn);
    drawTools(table, this.hand, this.#verdict?.laid);
    const about = idea?.text ?? table.about ?? table.lobby?.advice ?? "";
    redraw(find("#about"), [about, table.lobby?.pause, table.turn_over], () => [
      make("span", "", about),
      table.lobby?.pause && clockFace(),
    ]);
    find("#hand").dataset.prompt = table.turn_over?.label ?? "";
    for (const card of table.turn_over ? childrenOf(find("#hand")) : []) {
      card.setAttribute("aria-label", `${word("face-down")}: ${table.turn_over?.label}`);
    }
  }

  /** @param {HTMLElement} node @param {boolean} isMyTurn @param {boolean} isNarrow */
  #fillHint(node, isMyTurn, isNarrow) {
    fill(node, { label: word("hint"), style: isNarrow ? "narrow" : "" });
    if (isNarrow) node.replaceChildren(picture("bulb", "stroked"));
    node.setAttribute("aria-label", word("hint"));
    node.setAttribute("aria-disabled", String(!isMyTurn));
    node.onclick = () => isMyTurn && this.#hint();
  }

  /** @param {HTMLElement} node @param {Table} table @param {boolean} isMyTurn */
  #fillPlay(node, { revision, play_label }, isMyTurn) {
    const cards = this.hand.picked;
    const { readings, refused, reads = readings && word("choose") } = this.#verdict ?? {};
    /** @type {Action} */
    const play = { label: word("choose"), style: "main play" };
    if (readings) {
      play.choices = readings.map(({ label, move }) => ({
        label,
        send: { move, cards, revision },
      }));
    } else if (cards.length && isMyTurn && !refused) {
      play.send = { move: this.hand.move, cards, revision };
    }
    const small = cards.length ? (refused ? reads : play_label || word("play")) : "";
    const big = cards.length ? (refused ?? reads ?? "…") : word(isMyTurn ? "pick" : "play");
    fill(node, play).replaceChildren(
      make("small", "", small && `${small} `),
      make("span", "", big),
    );
    node.classList.toggle("wordy", big.length > WORDY_FROM);
    node.setAttribute("aria-live", "polite");
  }
}

/** @param {string} path */
function shareButton(path) {
  const node = make("button", "button share", word("share"));
  node.onclick = () => post("web_app_open_tg_link", { path_full: path });
  return node;
}

function backToGroup() {
  const node = make("button", "button share", word("to-group"));
  node.onclick = () => post("web_app_close");
  return node;
}
