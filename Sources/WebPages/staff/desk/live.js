// Tells what is on the page when to read again. The server alone filters and sorts, so a change is only a cue.

/** @typedef {"message" | "todo" | "event" | "participant" | "guest" | "cancellation" | "closure" | "address"} Topic */

/** Reads are at least this far apart, so that a busy desk does not flood its server. */
const PAUSE_MS = 120;

/**
 * Calls `update` while `node` is in the document: whenever one of `topics` changes, after each of the page's
 * own writes, after a gap in the stream, and once a minute.
 * @param {HTMLElement} node
 * @param {Topic[]} topics
 * @param {() => unknown} update
 */
export function follow(node, topics, update) {
  node.dataset.follows = `${node.dataset.follows ?? ""} ${topics.join(" ")}`.trim();
  node.addEventListener("stale", () => update());
}

/** @param {string} [topic] With none, everything is stale. */
export function publish(topic) {
  for (const node of document.querySelectorAll(topic ? `[data-follows~="${topic}"]` : "[data-follows]")) {
    node.dispatchEvent(new Event("stale"));
  }
}

/**
 * Makes `read` run one at a time. Calls that come meanwhile lead to one more run, so the last run is current.
 * @param {() => Promise<unknown>} read It shows its own failure.
 */
export function coalesced(read) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await read().catch(reportError);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    isRunning = false;
  };
}
