// The bridge to the Telegram app that shows this page: theme, safe areas, haptics and Back.

/** @typedef {Record<string, any>} Data */

const THEME_COLOURS = ["bg", "secondary_bg", "section_bg", "text", "button", "button_text"];
const FELT_EDGE = { light: "#11654a", dark: "#0a2a25" };
const host = /** @type {Data} */ (window);
const root = document.documentElement;
const launch = new URLSearchParams(location.hash.slice(1));
/** @type {Map<string, (data: Data) => void>} */
const listeners = new Map();

export const initData = launch.get("tgWebAppData") ?? "";
/** Unsigned until the server has checked it, so it is used for nothing that matters. */
export const user = parse(new URLSearchParams(initData).get("user"));

/** @param {string} eventType @param {Data} [eventData] */
export function post(eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.parent !== window) {
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

/** @param {string} eventType @param {(data: Data) => void} listener */
export function on(eventType, listener) {
  listeners.set(eventType, listener);
}

/** @param {"pick" | "light" | "medium" | "heavy" | "success" | "warning" | "error"} feeling */
export function haptic(feeling) {
  /** @type {Data} */
  let data = { type: "notification", notification_type: feeling };
  if (feeling === "pick") data = { type: "selection_change" };
  if (/light|medium|heavy/.test(feeling)) data = { type: "impact", impact_style: feeling };
  post("web_app_trigger_haptic_feedback", data);
}

export function start() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const event = source === window.parent ? parse(data) : {};
    receiveEvent(event.eventType, event.eventData);
  });
  on("theme_changed", (data) => setTheme(data.theme_params ?? {}));
  on("safe_area_changed", (data) => setInsets("safe", data));
  on("content_safe_area_changed", (data) => setInsets("content", data));
  setTheme(parse(launch.get("tgWebAppThemeParams")));
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_theme"); // after a reload, the address has the one from the launch
  // Or sliding across the cards could close the page.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
}

/** @param {string} eventType @param {Data} [eventData] */
function receiveEvent(eventType, eventData) {
  listeners.get(eventType)?.(eventData ?? {});
}

/** @param {Data} theme */
function setTheme(theme) {
  for (const name of THEME_COLOURS) {
    const colour = theme[`${name}_color`];
    root.style.setProperty(`--tg-${name}`, /^#[\da-f]{6}$/i.test(colour) ? colour : "");
  }
  const green = parseInt(root.style.getPropertyValue("--tg-bg").slice(3, 5), 16);
  const dark = Number.isNaN(green)
    ? matchMedia("(prefers-color-scheme: dark)").matches
    : green < 128;
  root.classList.toggle("dark", dark);
  post("web_app_set_header_color", { color: dark ? FELT_EDGE.dark : FELT_EDGE.light });
}

/** @param {string} kind @param {Data} insets */
function setInsets(kind, insets) {
  for (const side of ["top", "right", "bottom", "left"]) {
    root.style.setProperty(`--${kind}-${side}`, `${Number(insets[side]) || 0}px`);
  }
}

/** @param {unknown} text @returns {Data} */
function parse(text) {
  try {
    return Object(JSON.parse(String(text)));
  } catch {
    return {};
  }
}
