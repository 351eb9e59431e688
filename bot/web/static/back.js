// Telegram's Back. On an iPhone it takes Close's place, so it is there only when it has a use.

import { find } from "./dom.js";
import { backFromReport } from "./report.js";
import { on, post } from "./telegram.js";

const dialogs = ["#sheet", "#review", "#report"].map(
  (id) => /** @type {HTMLDialogElement} */ (find(id)),
);
/** @type {(() => void) | null} */
let leaveScreen = null;
let isShown = false;

/** @param {(() => void) | null} way What Back does when nothing is open above the screen. */
export function setWayBack(way) {
  leaveScreen = way;
  offer();
}

function offer() {
  const hasUse = leaveScreen !== null || dialogs.some((dialog) => dialog.open);
  if (hasUse !== isShown) post("web_app_setup_back_button", { is_visible: hasUse });
  isShown = hasUse;
}

on("back_button_pressed", () => {
  const above = dialogs.find((dialog) => dialog.open);
  if (above?.id === "report") backFromReport();
  else if (above) above.close();
  else if (leaveScreen) leaveScreen();
  else post("web_app_close");
});
for (const dialog of dialogs) new MutationObserver(offer).observe(dialog, { attributes: true });
// Telegram keeps it through a reload.
post("web_app_setup_back_button", { is_visible: false });
