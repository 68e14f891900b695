// Reads the change stream with `fetch`: `EventSource` cannot send the token, and gives up after a 503.
import { root, withQuery } from "../../shared/request.js";
import { authorized } from "./sign-in.js";

/** @typedef {{ id?: string, event?: string }} Frame */

/**
 * @typedef {object} Listener
 * @property {(isLive: boolean) => void} onConnection
 * @property {(kind: string) => void} onChange
 * @property {() => void} onGap Changes may have been missed, and everything must be read again.
 */

const SILENCE_MS = 45_000; // Three missed heartbeats.
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8_000;

/**
 * @param {string} text
 * @returns {Frame}
 */
function parseFrame(text) {
  const fields = text.split("\n").map((line) => line.match(/^([^:]*):? ?(.*)$/s)?.slice(1) ?? []);
  return Object.fromEntries(fields);
}

/**
 * Yields the frames that each chunk completes. Frontdesk ends lines with LF and sends one data line.
 * @param {ReadableStream<BufferSource>} body
 */
async function* batches(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const frames = (rest + chunk.value).split("\n\n");
    rest = frames.pop() ?? "";
    yield frames.map(parseFrame);
  }
}

/** @returns {Promise<Event>} */
function becomingVisible() {
  return new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

export class ChangeStream {
  #kinds;
  #listener;
  /** @type {string | null} */
  #lastId = null;
  #pause = FIRST_PAUSE_MS;
  /** @type {AbortController | null} */
  #connection = null;
  /** @type {number | undefined} */
  #watchdog;

  /**
   * @param {string[]} kinds
   * @param {Listener} listener
   */
  constructor(kinds, listener) {
    this.#kinds = kinds;
    this.#listener = listener;
  }

  async follow() {
    // A browser gives all its tabs six connections to a host, so a hidden tab closes its stream.
    document.addEventListener("visibilitychange", () => document.hidden && this.#connection?.abort());
    for (;;) {
      if (document.hidden) await becomingVisible();
      await this.#read().catch(() => {}); // However it ended, the cure is to connect again.
      clearTimeout(this.#watchdog);
      this.#connection?.abort();
      if (document.hidden) continue;
      this.#listener.onConnection(false);
      await new Promise((resolve) => setTimeout(resolve, this.#pause * (1 + Math.random() / 2)));
      this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
    }
  }

  async #read() {
    this.#connection = new AbortController();
    const path = withQuery("changes", { types: this.#kinds.join(), after: this.#lastId ?? "" });
    const { signal } = this.#connection;
    const response = await authorized((headers) => {
      this.#expectBytes();
      return fetch(new URL(path, root), { headers, signal, cache: "no-store" });
    });
    if (!response.ok || !response.body) return;
    this.#pause = FIRST_PAUSE_MS;
    if (this.#lastId === null) this.#listener.onGap();
    this.#listener.onConnection(true);
    for await (const frames of batches(response.body)) {
      this.#expectBytes();
      for (const frame of frames) this.#dispatch(frame);
    }
  }

  #expectBytes() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#connection?.abort(), SILENCE_MS);
  }

  /** @param {Frame} frame */
  #dispatch({ id, event }) {
    this.#lastId = id ?? this.#lastId;
    if (event === "reset") this.#listener.onGap();
    else if (event) this.#listener.onChange(event.split(".")[0]);
  }
}
