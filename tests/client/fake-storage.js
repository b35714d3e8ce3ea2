// The two storages and the window's events, for Node.

class FakeStorage {
  /** @type {Map<string, string>} */
  items = new Map();
  isFull = false;

  /** @param {string} key */
  getItem(key) {
    return this.items.get(key) ?? null;
  }

  /** @type {(key: string, value: string) => void} */
  setItem(key, value) {
    if (this.isFull) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, value);
  }

  /** @param {string} key */
  removeItem(key) {
    this.items.delete(key);
  }
}

/** @param {Record<string, unknown>} stored By key, without the prefix. */
export function useFakeStorage(stored = {}) {
  const [localStorage, sessionStorage] = [new FakeStorage(), new FakeStorage()];
  for (const [key, value] of Object.entries(stored))
    localStorage.setItem(`playchest.${key}`, JSON.stringify(value));
  Object.assign(globalThis, {
    localStorage,
    sessionStorage,
    dispatchEvent: () => true,
    addEventListener() {},
  });
  return { localStorage, sessionStorage };
}
