// One launch of a Mini App: its frame, and Telegram's side of the events that pass through it.

const HAPTIC_MS = 10;
const HIDDEN_ON_ANDROID = 120; // pixels of the web view that lie below the screen
const UNANSWERED_BY_WEB_K = /^web_app_request_(viewport|safe_area|content_safe_area)$/;
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @typedef {"desktop" | "iphone" | "android" | "webk"} Client */

/**
 * @typedef {object} Launch
 * @property {string} url The signed address.
 * @property {Record<"light" | "dark", Record<string, string>>} themes
 */

/**
 * @typedef {object} Actions
 * @property {(visible: boolean) => void} showBack
 * @property {() => Promise<boolean>} allowWriting
 * @property {(address: string) => void} openLink
 * @property {() => void} close
 */

export class Bridge {
  #frame = document.createElement("iframe");
  #listening = new AbortController();
  #sizes = new ResizeObserver(() => this.#sendViewport());
  #heardFrom = false;
  #origin;
  #themes;
  #actions;
  #client;

  /**
   * @param {HTMLElement} parent
   * @param {string} title
   * @param {Launch} launch
   * @param {Client} client
   * @param {Actions} actions
   */
  constructor(parent, title, { url, themes }, client, actions) {
    this.#client = client;
    this.#frame.style.marginBottom = `${-this.#hiddenHeight}px`;
    this.#origin = new URL(url).origin;
    this.#themes = themes;
    this.#actions = actions;
    const { signal } = this.#listening;
    addEventListener("message", (event) => this.#receive(event), { signal });
    darkScheme.addEventListener("change", () => this.#sendTheme(), { signal });
    this.#frame.sandbox.add("allow-scripts", "allow-same-origin", "allow-forms", "allow-modals");
    parent.append(Object.assign(this.#frame, { id: "mini-app-frame", title, src: url }));
    this.#sizes.observe(this.#frame);
  }

  pressBack() {
    this.#send("back_button_pressed");
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    if (this.#client !== "desktop") this.#send("visibility_changed", { is_visible: isVisible });
  }

  get #hiddenHeight() {
    return this.#client === "android" ? HIDDEN_ON_ANDROID : 0;
  }

  remove() {
    this.#listening.abort();
    this.#sizes.disconnect();
    this.#frame.remove();
  }

  /** @param {MessageEvent} event */
  #receive({ source, origin, data }) {
    if (source !== this.#frame.contentWindow || origin !== this.#origin) return;
    this.#heardFrom = true;
    const { eventType, eventData } = parseObject(data);
    this.#handle(eventType, Object(eventData));
  }

  /**
   * @param {unknown} type
   * @param {Record<string, unknown>} data
   */
  async #handle(type, data) {
    if (this.#client === "webk" && UNANSWERED_BY_WEB_K.test(String(type))) return;
    switch (type) {
      case "web_app_request_viewport":
        return this.#sendViewport();
      case "web_app_request_theme":
        return this.#sendTheme();
      case "web_app_request_safe_area":
        return this.#send("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return this.#send("content_safe_area_changed", NO_INSETS);
      case "web_app_setup_back_button":
        return this.#actions.showBack(Boolean(data.is_visible));
      case "web_app_trigger_haptic_feedback":
        return vibrate();
      case "web_app_request_write_access": {
        const status = (await this.#actions.allowWriting()) ? "allowed" : "cancelled";
        return this.#send("write_access_requested", { status });
      }
      case "web_app_open_tg_link":
        if (typeof data.path_full !== "string" || !data.path_full.startsWith("/")) return;
        return this.#actions.openLink(`https://t.me${data.path_full}`);
      case "web_app_close":
        return this.#actions.close();
    }
  }

  #sendViewport() {
    if (this.#client === "webk") return;
    const [width, height] = [
      this.#frame.clientWidth,
      this.#frame.clientHeight - this.#hiddenHeight,
    ];
    this.#send("viewport_changed", { width, height, is_expanded: true, is_state_stable: true });
  }

  #sendTheme() {
    const theme = darkScheme.matches ? "dark" : "light";
    this.#send("theme_changed", { theme_params: this.#themes[theme] });
  }

  /**
   * @param {string} eventType
   * @param {object} [eventData]
   */
  #send(eventType, eventData) {
    // Until the app has loaded, the frame has another origin and posting to it logs an error.
    if (!this.#heardFrom) return;
    this.#frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>} Empty unless the text is a JSON object.
 */
function parseObject(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function vibrate() {
  // Browsers refuse before the first tap, and some can't vibrate at all.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(HAPTIC_MS);
}
