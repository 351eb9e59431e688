// What floats above the page: a sheet of choices or text, a toast, and words for a screen reader.

import { childrenOf, find, make } from "./dom.js";

const TOAST_MS = 3500;
const SPOKEN_KEPT = 12;
const sheet = /** @type {HTMLDialogElement} */ (find("#sheet"));
let toastTimer = 0;

find("#close-sheet").onclick = closeSheet;
sheet.addEventListener("click", ({ target }) => target === sheet && closeSheet());

/** @param {string} title @param {HTMLElement[]} body @param {boolean} [forTurn] It closes when the turn ends. */
export function openSheet(title, body, forTurn = false) {
  find("#sheet-title").textContent = title;
  find("#sheet-body").replaceChildren(...body);
  sheet.classList.toggle("for-turn", forTurn);
  if (!sheet.open) sheet.showModal();
  find("#sheet-body").scrollTop = 0;
}

export function closeSheet() {
  sheet.close();
}

export function turnHasEnded() {
  if (sheet.classList.contains("for-turn")) closeSheet();
}

/** @param {string} text */
export function toast(text) {
  const node = find("#toast");
  node.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.textContent = ""), TOAST_MS);
}

/** @param {string} text */
export function speak(text) {
  const log = find("#spoken");
  log.append(make("p", "", text));
  for (const old of childrenOf(log).slice(0, -SPOKEN_KEPT)) old.remove();
}
