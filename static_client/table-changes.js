// News that a table has changed, for this tab and for the others.

const here = new EventTarget();
/** @type {BroadcastChannel | null} */
let others = null;

function openChannel() {
  try {
    const channel = new BroadcastChannel("playchest changes");
    channel.onmessage = ({ data }) => here.dispatchEvent(new Event(data));
    return channel;
  } catch {
    return null; // Firefox refuses it along with storage, and then tabs share no games anyway
  }
}

/** @param {string} table */
export function announceChange(table) {
  here.dispatchEvent(new Event(table));
  others ??= openChannel();
  others?.postMessage(table);
}

/**
 * @param {string} table
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onChange(table, listener, signal) {
  others ??= openChannel();
  here.addEventListener(table, listener, { signal });
}
