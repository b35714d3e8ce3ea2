// Carrying requests to the server. URLs are relative, so any sub-path works.
// The static build puts standalone/backend.js in this module's place.

import { ROUTES } from "./api-routes.js";

/**
 * @typedef {object} ApiRequest
 * @property {keyof typeof ROUTES} operation
 * @property {string} [table]
 * @property {string | null} [token]
 * @property {Record<string, number | undefined>} [parameters] For the path and the query.
 * @property {object} [body]
 * @property {Blob} [file]
 * @property {number} [timeout] In milliseconds.
 * @property {AbortSignal} [signal] For when the answer is no longer wanted.
 *
 * @typedef {{ status: number, content: any }} Answer
 *
 * @typedef {object} Subscription
 * @property {string} table
 * @property {string} token
 * @property {number} since
 * @property {(message: import("./types.js").LiveMessage) => void} onMessage
 * @property {() => void} onBreak
 *
 * @typedef {object} StaticBuild What the screens show differently where there is no server.
 * @property {string} words The name of its catalogue.
 * @property {() => void} start
 * @property {(task: string) => Promise<HTMLElement[]>} sections For that task's page.
 * @property {(table: string) => Promise<string>} wholeRecord With its secrets.
 * @property {() => void} showWaiting If Python is still loading.
 * @property {(code: string) => string | undefined} errorText
 */

export const staticBuild = /** @type {StaticBuild | null} */ (null);

/**
 * Rejects if no answer comes.
 * @param {ApiRequest} request
 * @returns {Promise<Answer>}
 */
export async function send(request) {
  const { operation, table = "", token, parameters, body, file } = request;
  const [method, template] = ROUTES[operation];
  const path = template.replace("{table_id}", table).replace("{seat}", String(parameters?.seat));
  const url = new URL(path, location.href);
  for (const [name, value] of Object.entries(parameters ?? {}))
    if (value !== undefined && !template.includes(`{${name}}`))
      url.searchParams.set(name, String(value));
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (file || body) headers.set("Content-Type", file ? "text/plain" : "application/json");
  const signal = abortSignalOf(request);
  const answer = await fetch(url, { method, headers, body: file ?? JSON.stringify(body), signal });
  const isJson = answer.headers.get("Content-Type")?.includes("json");
  return { status: answer.status, content: await (isJson ? answer.json() : answer.text()) };
}

/** @param {ApiRequest} request */
function abortSignalOf({ timeout, signal }) {
  const either = new AbortController();
  const abort = () => either.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  if (timeout) setTimeout(abort, timeout);
  return either.signal;
}

/** @param {Subscription} subscription */
export function listen({ table, token, since, onMessage, onBreak }) {
  const url = new URL(`api/tables/${table}/live`, location.href);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.onopen = () => socket.send(JSON.stringify({ token, since }));
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  socket.onclose = onBreak;
  return {
    /** @param {string} point */
    point(point) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ point }));
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.onopen = () => socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.close();
    },
  };
}
