// The buttons that the server offers, and sending what they ask for once and only once.

/** @import {Action, Frame, Request} from "./types.js" */
import { find, make } from "./dom.js";
import { closeSheet, openSheet, toast } from "./sheet.js";
import { haptic, post } from "./telegram.js";

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;
let lastTap = { x: 0, y: 0 };
let isBusy = false;
let tappedAt = -Infinity;
/** @type {(request: Request) => Promise<Frame>} */
let ask;

// The second half of a double tap would land on whatever the first has brought up.
addEventListener(
  "click",
  (event) => {
    const isNear = Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP_PIXELS;
    if (event.detail && isNear && event.timeStamp - tappedAt < DOUBLE_TAP_MS)
      event.stopPropagation();
    lastTap = { x: event.x, y: event.y };
  },
  { capture: true },
);

/** @param {typeof ask} asker */
export function sendBy(asker) {
  ask = asker;
}

/** @param {Request} request */
export function query(request) {
  return ask(request);
}

/** Call it from a tap that changes what is under the finger. */
export function noteTap() {
  tappedAt = performance.now();
}

/** @param {Action} action */
export async function run({ label, send, choices, link }) {
  if (link) return post("web_app_open_tg_link", { path_full: link });
  if (isBusy || !(send || choices?.length)) return;
  noteTap();
  if (!send) return openSheet(label, (choices ?? []).map(button), Boolean(choices?.[0].send?.move));
  closeSheet();
  haptic("light");
  setBusy(true);
  const { refused } = await ask(send);
  setBusy(false);
  if (refused) complain(refused);
}

/** @param {string} why */
export function complain(why) {
  toast(why);
  haptic("error");
}

/** @param {Action} action */
export function button(action) {
  return fill(make("button", ""), action);
}

/** It stays focusable when it does nothing, so that a keyboard keeps its place. @param {HTMLElement} node @param {Action} action */
export function fill(node, action) {
  node.className = `button ${action.style ?? ""}`;
  node.textContent = action.label;
  node.setAttribute(
    "aria-disabled",
    String(!(action.send || action.link || action.choices?.length)),
  );
  node.setAttribute("aria-current", String(action.style === "chosen"));
  node.onclick = () => run(action);
  return node;
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  find("body").classList.toggle("busy", busy);
}
