// Where each of the player's cards lies: fanned in one row or two, or stacked by rank.

// In card widths.
const NARROWEST_STEP = 0.38;
const WIDEST_STEP = 0.62;
const SPREAD_STEP = 1.1;
const SPREAD_UP_TO = 3; // cards in a game's whole hand
// In pixels.
const WIDEST_COLUMN = 76;
const COLUMN_GAP = 2;
const GROUP_GAP = 6;
const TIER_GAP = 6;
const LEAST_FACE = 1.5; // strips, for the card at a column's foot
const TWO_TIERS_GAIN = 1.08;

/** @param {HTMLElement} root @param {HTMLElement[]} nodes @param {number} most Room is kept for so many. */
export function fan(root, nodes, most) {
  root.classList.toggle("spread", most <= SPREAD_UP_TO);
  const room = root.clientWidth / (nodes[0]?.offsetWidth || 1) - 1;
  const rowsFor = (/** @type {number} */ count) => ((count - 1) * NARROWEST_STEP > room ? 2 : 1);
  const inRow = Math.ceil(nodes.length / rowsFor(nodes.length));
  const widest = most <= SPREAD_UP_TO ? SPREAD_STEP : WIDEST_STEP;
  const step = Math.min(widest, room / Math.max(inRow - 1, 1));
  root.style.setProperty("--rows", String(rowsFor(most)));
  nodes.forEach((node, index) => {
    const isBehind = index < inRow && inRow < nodes.length;
    const neighbours = index < inRow ? inRow : nodes.length - inRow;
    node.style.setProperty("--x", String(((index % inRow) - (neighbours - 1) / 2) * step));
    const isLast = index === inRow - 1 || index === nodes.length - 1;
    node.classList.toggle("covered", step < 1 && !isLast);
    node.style.setProperty("--behind", String(+isBehind));
  });
}

/** In one tier of columns or two, whichever lets the cards' names be larger. @param {HTMLElement} root @param {HTMLElement[]} nodes */
export function stack(root, nodes) {
  root.classList.remove("spread");
  const columns = columnsOf(nodes);
  const half = Math.ceil(columns.length / 2);
  const one = measure(root, [columns]);
  const two = measure(root, [columns.slice(half), columns.slice(0, half)]);
  const { tiers, pitch, strip, face, index } = two.index > TWO_TIERS_GAIN * one.index ? two : one;
  root.style.setProperty("--wide", `${pitch - COLUMN_GAP}px`);
  root.style.setProperty("--tall", `${face}px`);
  root.style.setProperty("--index", `${index}px`);
  let floor = 0;
  for (const tier of tiers) {
    let x = (COLUMN_GAP - tier.length * pitch - gapsIn(tier)) / 2;
    for (const column of tier) {
      const apart = column[0].dataset.group ? GROUP_GAP / 2 : 0;
      column.forEach((node, place) => {
        node.style.setProperty("--x", String(x + apart));
        node.style.setProperty("--y", String(floor + (column.length - 1 - place) * strip));
        node.classList.toggle("covered", place < column.length - 1);
      });
      x += pitch + 2 * apart;
    }
    floor += (depthOf(tier) - 1) * strip + face + TIER_GAP;
  }
}

/** @param {HTMLElement} root @param {HTMLElement[][][]} tiers From the nearest. */
function measure(root, tiers) {
  const widths = tiers.map((tier) => (root.clientWidth - gapsIn(tier)) / tier.length);
  const pitch = Math.min(WIDEST_COLUMN, ...widths);
  const strips = tiers.reduce((sum, tier) => sum + depthOf(tier) - 1, 0);
  const room = root.clientHeight - tiers.length * TIER_GAP;
  const strip = Math.min(pitch * 0.6, room / (strips + tiers.length * LEAST_FACE));
  const face = Math.min(pitch * 1.4, (room - strips * strip) / tiers.length);
  return { tiers, pitch, strip, face, index: Math.min(strip * 0.92, (pitch - COLUMN_GAP) * 0.54) };
}

/** @param {HTMLElement[][]} tier */
function depthOf(tier) {
  return Math.max(1, ...tier.map((column) => column.length));
}

/** @param {HTMLElement[][]} tier */
function gapsIn(tier) {
  return GROUP_GAP * tier.filter((column) => column[0].dataset.group).length;
}

/** The player's own groups, then a column for the wilds and each rank. @param {HTMLElement[]} nodes */
export function columnsOf(nodes) {
  /** @type {Map<string, HTMLElement[]>} */
  const columns = new Map();
  const grouped = nodes.filter((node) => node.dataset.group);
  const order = (/** @type {HTMLElement} */ { dataset }) =>
    100 * Number(dataset.group) + Number(dataset.place);
  grouped.sort((one, other) => order(one) - order(other));
  for (const node of new Set([...grouped, ...nodes])) {
    const { group, face = "" } = node.dataset;
    const key = group ? `group ${group}` : node.matches(".wild") ? "wild" : face.slice(1);
    columns.set(key, [...(columns.get(key) ?? []), node]);
  }
  return [...columns.values()];
}
