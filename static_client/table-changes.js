// News that a table has changed, for this tab and for the others.

const here = new EventTarget();
const others = openChannel();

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
  others?.postMessage(table);
}

/**
 * @param {string} table
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onChange = (table, listener, signal) =>
  here.addEventListener(table, listener, { signal });
