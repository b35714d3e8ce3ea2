// Making the worker in which Python runs. It imports nothing, so that it can run first.

/** @type {Worker | null} */
let early = null;
let isTaken = false;

const start = () => new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });

export function startWorkerEarly() {
  if (isTaken) return;
  early = start();
  early.onerror = () => {
    early = null;
  };
}

/** It reports nothing until it has had its first message. */
export function newWorker() {
  const worker = early ?? start();
  [early, isTaken] = [null, true];
  return worker;
}
