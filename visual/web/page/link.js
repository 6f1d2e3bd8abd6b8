import { notice } from "./dom.js";

const version = 1;
const pingEvery = 15000;
const ticketKey = "glassbox-ticket";

/** @typedef {{code?: string, token?: string, open?: boolean, key?: string}} Hello */

/**
 * What holds this browser's place in a room. The tab's own comes first, so that one browser can have a host and a player.
 * @returns {Hello | undefined}
 */
export function savedTicket() {
  try {
    return JSON.parse(sessionStorage.getItem(ticketKey) ?? localStorage.getItem(ticketKey) ?? "");
  } catch {
    return undefined; // there is none, or the browser forbids storage
  }
}

/** @param {(Hello & {host: boolean}) | undefined} ticket */
function saveTicket(ticket) {
  try {
    for (const storage of ticket?.host ? [sessionStorage] : [sessionStorage, localStorage]) {
      if (ticket) storage.setItem(ticketKey, JSON.stringify(ticket));
      else storage.removeItem(ticketKey);
    }
  } catch {
    // Without storage the place lasts until a reload.
  }
}

/** A connection to a room, which comes back by itself after a sleep or a drop. */
export class Link {
  /** @type {Map<string, Set<(body: never) => void>>} */ #listeners = new Map();
  /** @type {Map<string, unknown>} */ #latest = new Map();
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {string[]} */ #unsent = [];
  #hello;
  #welcomed = false;
  #over = false;
  #pause = 300;
  #timer = 0;
  #heard = true;

  /** @param {Hello} hello */
  constructor(hello) {
    this.#hello = hello;
    this.#connect();
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.#over) this.#ping(2500);
    });
  }

  get code() {
    return this.#hello.code ?? "";
  }

  /**
   * Calls a listener with each message of a type, and at once with the latest if there has been one.
   * @template Body
   * @param {string} type
   * @param {(body: Body) => void} listener
   * @param {AbortSignal} [signal] stops it
   */
  on(type, listener, signal) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    signal?.addEventListener("abort", () => listeners.delete(listener));
    if (this.#latest.has(type)) listener(/** @type {Body} */ (this.#latest.get(type)));
  }

  /**
   * Drops the latest messages of some types, so that the next game doesn't start from the last one's.
   * @param {string[]} types
   */
  forget(...types) {
    for (const type of types) this.#latest.delete(type);
  }

  /**
   * Sends a request now or, if the connection is down, when it is back.
   * @param {string} type
   * @param {unknown} [body]
   */
  send(type, body) {
    const message = JSON.stringify({ type, body });
    if (this.#welcomed && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
    else this.#unsent = [...this.#unsent.slice(-200), message];
  }

  #connect() {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", body: { version, ...this.#hello } }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#expectWordWithin(10000);
  }

  /** @param {number} patience */
  #expectWordWithin(patience) {
    this.#heard = false;
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      if (this.#heard) this.#ping(pingEvery);
      else this.#drop();
    }, patience);
  }

  /** A sleeping phone's socket can be dead without having closed. @param {number} patience */
  #ping(patience) {
    if (this.#welcomed) this.send("ping");
    this.#expectWordWithin(patience);
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#welcomed = false;
    window.clearTimeout(this.#timer);
    if (this.#over) return;
    notice("Connecting…", true);
    this.#timer = window.setTimeout(() => this.#connect(), this.#pause * (0.5 + Math.random()));
    this.#pause = Math.min(2 * this.#pause, 4000);
  }

  /** @param {{type: string, body: never}} message */
  #receive({ type, body }) {
    this.#heard = true;
    if (type === "welcome") {
      const { code, token, host } = /** @type {{code: string, token: string, host: boolean}} */ (body);
      this.#hello = { code, token };
      saveTicket({ code, token, host });
      this.#welcomed = true;
      this.#pause = 300;
      notice("");
      for (const message of this.#unsent.splice(0)) this.#socket?.send(message);
    } else if (type === "refused") {
      notice(body);
    } else if (type === "ended" || type === "moved") {
      this.#over = true;
      this.#drop();
      if (type === "ended") saveTicket(undefined);
    }
    this.#latest.set(type, body);
    for (const listener of [...(this.#listeners.get(type) ?? [])]) listener(body);
  }
}
