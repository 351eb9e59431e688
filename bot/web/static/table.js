// Makes the table screen match a frame, and marks what has happened since the one before.

/** @import {Table} from "./types.js" */
import { button, complain, noteTap, query } from "./actions.js";
import { setClock } from "./clock.js";
import { Dock } from "./dock.js";
import { find, make } from "./dom.js";
import { drawFelt } from "./felt.js";
import { announce, celebrate } from "./motion.js";
import { closeReview } from "./review.js";
import { drawSeats } from "./seats.js";
import { openSheet, speak, turnHasEnded } from "./sheet.js";
import { haptic } from "./telegram.js";
import { word } from "./words.js";

const dock = new Dock();
/** @type {Table | null} */
let onFelt = null;

find("#felt").onclick = () => dock.hand.pick([]);

/** @param {Table} table */
export function drawTable(table) {
  const before = onFelt?.id === table.id ? onFelt : null;
  // A result stays up while the next hand is awaited, until the reader sits down to a new one.
  const isUnasked = table.lobby?.pause || table.seat === null || before?.queued;
  const keepsResult = before?.result && table.lobby && isUnasked;
  onFelt = keepsResult ? before : table;
  const places = dock.hand.places;
  find("#table").classList.toggle("my-turn", isMyTurn(table));
  find("#table").classList.toggle("playing", !table.lobby && !table.result);
  find("#open-menu").onclick = () => openMenu(table);
  setClock(table.clock);
  drawFelt({ ...onFelt, notes: table.notes });
  const review = onFelt.actions.filter(({ send }) => keepsResult && send?.do === "review");
  dock.draw({ ...table, actions: [...review, ...table.actions] }, onFelt);
  drawSeats(onFelt, places);
  if (before?.turn !== table.turn) turnHasEnded();
  if (!keepsResult) markNews(before?.hand === table.hand ? before : null, table);
}

/** @param {Table} table */
function isMyTurn({ waiting, seat }) {
  return waiting.includes(seat ?? -1);
}

/** @param {Table | null} before @param {Table} table */
function markNews(before, table) {
  const { highlight, result, log = [] } = table;
  // A short log can repeat a line, so the turn counts too.
  const known = log.lastIndexOf(before?.log?.at(-1) ?? "", before?.turn === table.turn ? -1 : -2);
  log.slice(known + 1).forEach(speak);
  if (before && highlight && highlight.number !== before.highlight?.number) announce(highlight);
  if (result && before && !before.result) {
    [result.title, ...result.lines].forEach(speak);
    if (result.winners.includes(table.seat ?? -1)) celebrate();
    else if (table.seat !== null) haptic("warning");
  }
  if (isMyTurn(table) && before?.turn !== table.turn) {
    if (table.clock) closeReview();
    speak(word("your-turn"));
    haptic("medium");
  }
}

/** @param {Table} table */
function openMenu({ title, menu = [], seal }) {
  const rules = make("button", "button", word("rules"));
  rules.onclick = async () => {
    noteTap();
    const { text, refused } = await query({ do: "rules" });
    if (refused) return complain(refused);
    const page = make("p", "rules", text);
    page.tabIndex = -1;
    openSheet(word("rules"), [page]);
    page.focus({ preventScroll: true });
  };
  noteTap();
  const sealLine = make("p", "seal", `🔒 ${word("seal")} `, make("code", "", seal));
  openSheet(title, [rules, ...menu.map(button), sealLine]);
}
