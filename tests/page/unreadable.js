// What should be in sight on the page, and is clipped or covered. It is run inside the page.

// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function unreadable() {
  const MUST_SHOW = `.name, .rank, .joker, .clock, .points, .total, .count, .says, .fact, h2,
    #title, #about > span, button:not(.card)`;
  const SHORTEST_NAME = 30; // pixels of a long one, before its ellipsis
  const SMALLEST_INDEX = { hand: 10.5, elsewhere: 6.5 };
  const screen =
    document.querySelector("dialog[open]") ?? document.querySelector("main:not([hidden])");
  const inSight = Number.parseFloat(document.documentElement.style.getPropertyValue("--height"));

  function whyUnreadable(node) {
    const scroller = node.closest(".scrolls");
    if (scroller) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (scroller?.scrollLeft && scroller.id !== "sets") return "off to the side";
    const box = node.getBoundingClientRect();
    const [owner, felt] = [node.closest(".card") ?? node, node.closest("#felt")];
    const edges = felt?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, inSight);
    const outside = [edges.left - box.left, box.right - edges.right];
    if (Math.max(...outside, edges.top - box.top, box.bottom - edges.bottom) > 2)
      return "off screen";
    if (node.matches(".name")) {
      if (node.clientWidth < Math.min(node.scrollWidth, SHORTEST_NAME)) return "squeezed";
    } else if (node.matches("button, .says")) {
      const over = [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight - 2];
      if (Math.max(...over) > 1) return "overflows";
    }
    const least = SMALLEST_INDEX[node.closest("#hand") ? "hand" : "elsewhere"];
    if (node.matches(".rank") && Number.parseFloat(getComputedStyle(node).fontSize) < least)
      return "tiny";
    for (const [across, down] of [
      [0.25, 0.3],
      [0.75, 0.3],
      [0.5, 0.5],
      [0.25, 0.7],
      [0.75, 0.7],
    ]) {
      const above = document.elementFromPoint(
        box.x + across * box.width,
        box.y + down * box.height,
      );
      if (!owner.contains(above) && !above?.contains(owner))
        return `under ${above?.outerHTML.slice(0, 50)}`;
    }
  }

  const faults = [];
  for (const node of screen.querySelectorAll(MUST_SHOW)) {
    const why =
      node.getClientRects().length && (node.textContent || node.ariaLabel) && whyUnreadable(node);
    if (why)
      faults.push(`${node.className || node.id} “${node.textContent || node.ariaLabel}”: ${why}`);
  }
  for (const scroller of screen.querySelectorAll(".scrolls")) scroller.scrollTo(0, 0);
  return faults;
}
