// The running clock, wherever the page shows one.

/** @import {Clock} from "./types.js" */
import { make } from "./dom.js";

const URGENT_SECONDS = 8;
let endsAt = 0;
let length = 1;

/** @param {Clock | null} clock */
export function setClock(clock) {
  endsAt = Date.now() + 1000 * (clock?.left ?? 0);
  length = clock?.length ?? 1;
  tick();
}

export function clockFace() {
  const face = make("span", "clock");
  face.setAttribute("role", "timer");
  show(face);
  return face;
}

function tick() {
  for (const face of document.querySelectorAll(".clock")) show(/** @type {HTMLElement} */ (face));
}

/** @param {HTMLElement} face */
function show(face) {
  const left = Math.max(endsAt - Date.now(), 0) / 1000;
  const text = left > 99 ? `${Math.ceil(left / 60)}′` : String(Math.ceil(left));
  if (face.textContent !== text) face.textContent = text;
  face.style.setProperty("--left", String(Math.min(left / length, 1)));
  face.classList.toggle("urgent", left < Math.min(URGENT_SECONDS, length / 3));
}

setInterval(tick, 200);
