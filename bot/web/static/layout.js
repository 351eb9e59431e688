// Where each of the player's cards lies: fanned in one row or two, or stacked by rank.

// In card widths.
const NARROWEST_STEP = 0.38;
const WIDEST_STEP = 0.62;
const SPREAD_STEP = 1.1;
const SPREAD_UP_TO = 3; // cards in a game's whole hand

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

/** The style sheet turns these counts into sizes. @param {HTMLElement} root @param {HTMLElement[]} nodes */
export function stack(root, nodes) {
  const columns = columnsOf(nodes);
  root.classList.remove("spread");
  root.style.setProperty("--columns", String(columns.length));
  columns.forEach((column, place) => {
    column.forEach((node, index) => {
      node.style.setProperty("--x", String(place - (columns.length - 1) / 2));
      node.style.setProperty("--behind", String(column.length - 1 - index));
      node.style.setProperty("--deep", String(Math.max(column.length - 1, 1)));
      node.classList.toggle("covered", index < column.length - 1);
    });
  });
}

/** The player's own groups, then a column for the wilds and each rank. @param {HTMLElement[]} nodes */
export function columnsOf(nodes) {
  /** @type {Map<string, HTMLElement[]>} */
  const columns = new Map();
  const grouped = nodes.filter((node) => node.dataset.group);
  grouped.sort((one, other) => Number(one.dataset.group) - Number(other.dataset.group));
  for (const node of new Set([...grouped, ...nodes])) {
    const { group, face = "" } = node.dataset;
    const key = group ? `group ${group}` : node.matches(".wild") ? "wild" : face.slice(1);
    columns.set(key, [...(columns.get(key) ?? []), node]);
  }
  return [...columns.values()];
}
