// Dragging a card from the tray.

import { isFar } from "../../lib/contacts.js";

/**
 * A press that goes further than a tap may slide becomes a drag.
 * @param {HTMLElement} handle
 * @param {() => SVGElement} makeGhost
 * @param {(x: number, y: number) => void} drop
 */
export function draggable(handle, makeGhost, drop) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) return;
    let wasDragged = false;
    const ghost = makeGhost();
    ghost.classList.add("flier", "ghost");
    const listeners = new AbortController();
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) => void} */
    const on = (type, act) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
        signal: listeners.signal,
      });
    const stop = () => {
      listeners.abort();
      ghost.remove();
    };

    on("pointermove", (now) => {
      const { clientX, clientY } = now;
      wasDragged ||= isFar(down, now);
      if (!wasDragged) return;
      if (!ghost.isConnected) document.body.append(ghost);
      ghost.style.transform = `translate(${clientX}px, ${clientY}px) translate(-50%, -50%)`;
    });
    on("pointercancel", stop);
    on("pointerup", ({ clientX, clientY }) => {
      stop();
      if (wasDragged) drop(clientX, clientY);
    });
  });
}
