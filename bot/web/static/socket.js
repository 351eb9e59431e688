// The connection. It mends itself, and sends again under the same id whatever had no answer.

/** @import {Frame, Request} from "./types.js" */

const QUIET_MS = 4000; // then it pings
const DEAD_MS = 9000;
const RETRY_MS = [200, 600, 1500, 3000];
/** @type {Record<number, string>} */
const FINAL_CLOSES = {
  4001: "not-signed",
  4002: "expired",
  4003: "replaced",
  4004: "too-fast",
  4005: "blocked",
};

/**
 * @typedef {object} Listener
 * @property {() => object} greeting
 * @property {(frame: Frame) => Promise<void>} show
 * @property {(trouble: string) => void} report The word for what is wrong; empty when nothing is.
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (answer: Frame) => void}>} */
  #unanswered = new Map();
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #sent = 0;
  #failures = 0;
  #heardAt = 0;
  #shown = Promise.resolve();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#checkPulse(), 1000);
    addEventListener("offline", () => this.#lost(0));
  }

  open() {
    if (this.#socket) return;
    const address = new URL("socket", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => {
      socket.send(JSON.stringify(this.#listener.greeting()));
      for (const { text } of this.#unanswered.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code);
  }

  /** Resolves once it is answered, however many breaks that takes. @param {Request} request @returns {Promise<Frame>} */
  ask(request) {
    const id = `${this.#idPrefix}-${++this.#sent}`;
    const text = JSON.stringify({ ...request, id });
    this.#write(text);
    return new Promise((resolve) => this.#unanswered.set(id, { text, resolve }));
  }

  /** For what the next greeting would say anyway. @param {Request} request */
  tell(request) {
    this.#write(JSON.stringify(request));
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** @param {Frame} frame */
  #hear(frame) {
    this.#heardAt = Date.now();
    this.#failures = 0;
    this.#listener.report("");
    const asked = this.#unanswered.get(frame.id ?? "");
    this.#unanswered.delete(frame.id ?? "");
    // One at a time, as a frame may have to wait for its language.
    this.#shown = this.#shown
      .then(() => (asked ? asked.resolve(frame) : this.#listener.show(frame)))
      .catch(console.error);
  }

  // A phone that changes network leaves a socket that looks open.
  #checkPulse() {
    const quiet = Date.now() - this.#heardAt;
    if (document.hidden) this.#heardAt = Date.now() - QUIET_MS;
    else if (quiet > DEAD_MS) this.#lost(0);
    else if (quiet > QUIET_MS) this.tell({ do: "ping" });
  }

  /** @param {number} code */
  #lost(code) {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    this.#listener.report(FINAL_CLOSES[code] ?? "offline");
    if (code in FINAL_CLOSES) return;
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    setTimeout(() => this.open(), wait * (0.5 + Math.random()));
  }
}
