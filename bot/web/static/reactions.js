// The few reactions that a player can send, and others' as they come.

/** @import {Reaction, Table} from "./types.js" */
import { complain, query } from "./actions.js";
import { find, make, picture, redraw } from "./dom.js";
import { float } from "./motion.js";
import { isCramped } from "./screen.js";
import { speak } from "./sheet.js";
import { recall, remember } from "./stored.js";
import { word } from "./words.js";

const [row, toggle] = [find("#reactions"), find("#toggle-reactions")];
let isMuted = recall("reactions-muted", false);
/** @type {boolean | null} Null until they choose: the row is then open wherever it has room. */
let isOpen = null;
/** @type {Table | null} */
let table = null;

toggle.onclick = () => {
  isOpen = row.hidden;
  if (table) drawReactions(table);
};

/** @param {Table} shown */
export function drawReactions(shown) {
  table = shown;
  const signs = shown.seat === null ? [] : word("reactions").split(" ");
  const hasCompany = shown.seats.filter((seat) => !seat.computer).length > 1;
  const hasRoom = !isCramped() && !shown.lobby && !shown.stacked;
  toggle.hidden = !hasCompany;
  row.hidden = !hasCompany || !(isOpen ?? (hasRoom && signs.length > 0));
  toggle.setAttribute("aria-pressed", String(!row.hidden));
  redraw(row, signs, () => [...signs.map(signButton), muteButton()]);
}

/** @param {Reaction} reaction */
export function showReaction({ seat, sign }) {
  if (isMuted && seat !== table?.seat) return;
  const avatar = document.querySelector(`#table > :not([hidden]) [data-seat="${seat}"] .avatar`);
  if (avatar) float(sign, avatar.getBoundingClientRect());
  speak(`${table?.seats[seat]?.name} ${sign}`);
}

/** @param {string} sign */
function signButton(sign) {
  const node = make("button", "", sign);
  node.onclick = async () => {
    if (isCramped()) toggle.click();
    const { refused } = await query({ do: "react", arg: sign });
    if (refused) complain(refused);
  };
  return node;
}

function muteButton() {
  const node = make("button", "icon", picture("no-smile"));
  node.title = word("mute");
  node.setAttribute("aria-label", word("mute"));
  node.setAttribute("aria-pressed", String(isMuted));
  node.onclick = () => {
    isMuted = !isMuted;
    remember("reactions-muted", isMuted);
    node.setAttribute("aria-pressed", String(isMuted));
  };
  return node;
}
