// A finished hand, a step at a time with every hand open, above whichever screen is showing.

/** @import {Review, Step} from "./types.js" */
import { cardsIn } from "./cards.js";
import { find, make } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#review"));
const slider = /** @type {HTMLInputElement} */ (find("#step"));
/** @type {Review | null} */
let review = null;

slider.oninput = () => goTo(slider.valueAsNumber);
find("#step-back").onclick = () => goTo(slider.valueAsNumber - 1);
find("#step-on").onclick = () => goTo(slider.valueAsNumber + 1);
find("#close-review").onclick = closeReview;

/** @param {Review} opened */
export function openReview(opened) {
  review = opened;
  const { title, steps, lessons, verdict = "", note = "" } = opened;
  find("#review-title").textContent = title;
  find("#stepper").hidden = steps.length === 1;
  slider.max = String(steps.length - 1);
  drawChances(opened);
  find("#lessons").replaceChildren(
    make("p", "", verdict),
    ...lessons.map(({ step, text }) => {
      const node = make("button", "lesson", text);
      node.onclick = () => goTo(step);
      return node;
    }),
    make("small", "", note),
  );
  if (!dialog.open) dialog.showModal();
  goTo(0);
}

/** @returns {boolean} Whether it was open. */
export function closeReview() {
  const wasOpen = dialog.open;
  dialog.close();
  return wasOpen;
}

/** @param {number} wanted */
function goTo(wanted) {
  const step = review?.steps[wanted];
  if (!review || !step) return;
  const { names } = review;
  slider.value = String(wanted);
  slider.setAttribute("aria-valuetext", step.text);
  find("#step-text").replaceChildren(step.text, make("b", "", step.remark));
  find("#open-hands").replaceChildren(...step.seats.map((_, seat) => row(names[seat], step, seat)));
  find("#review-body").scrollTop = 0;
}

/** @param {string} name @param {Step} step @param {number} seat */
function row(name, { seats, wilds = {} }, seat) {
  const { role, says, hand, cards = [], moved, team } = seats[seat];
  return make(
    "section",
    `${moved ? "moved" : ""} team-${team ?? "none"}`,
    make(
      "header",
      "",
      make("span", "lines", make("bdi", "name", name), make("small", "", role)),
      make("span", "laid", ...cardsIn(cards, wilds)),
      says && make("span", "says", says),
    ),
    make("div", "laid held", ...cardsIn(hand, wilds)),
  );
}

/** @param {Review} opened */
function drawChances({ steps, lessons }) {
  const at = (/** @type {number} */ step) =>
    `${(100 * step) / (steps.length - 1)},${100 - (steps[step].chance ?? 0)}`;
  const known = [...steps.keys()].filter((step) => steps[step].chance !== undefined);
  find("#chances polyline").setAttribute("points", known.map(at).join(" "));
  find("#chances .slips").setAttribute("d", lessons.map(({ step }) => `M${at(step)}h0`).join(""));
}
