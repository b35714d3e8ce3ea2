// What `app/backend.js` talks to, for Node. The test answers each request, in any order.

/** @typedef {{ path: string, body: any, answer: (content: object, status?: number) => void }} Asked */

/** Once all that can happen without an answer or a timer has happened. */
export async function settled() {
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
}

/** @param {(asked: Asked) => void} onRequest */
export function useFakeServer(onRequest) {
  /** @type {{ onmessage?: (event: { data: string }) => void }[]} */
  const sockets = [];
  /** @type {(url: URL, init: { body?: string }) => Promise<object>} */
  const fetch = (url, { body = "null" }) =>
    new Promise((resolve) => {
      /** @type {Asked["answer"]} */
      const answer = (content, status = 200) =>
        resolve({ status, headers: { get: () => "json" }, json: async () => content });
      onRequest({ path: url.pathname, body: JSON.parse(body), answer });
    });
  class WebSocket {
    constructor() {
      sockets.push(/** @type {object} */ (this));
    }
    close() {}
  }
  const document = Object.assign(new EventTarget(), { hidden: false });
  const location = { href: "http://localhost/" };
  Object.assign(globalThis, { fetch, WebSocket, document, location, addEventListener() {} });
  return {
    /** Over the live connection. @param {object} message */
    tell: (message) => sockets[sockets.length - 1].onmessage?.({ data: JSON.stringify(message) }),
  };
}
