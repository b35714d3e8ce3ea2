// Dragging a card from the tray.

const SLOP_PX = 10;

/**
 * A press that moves becomes a drag. One that stays is left to be a click.
 * @param {HTMLElement} handle
 * @param {() => SVGElement} makeGhost
 * @param {(x: number, y: number) => void} drop
 */
export function draggable(handle, makeGhost, drop) {
  let wasDragged = false;
  const swallowClick = (/** @type {Event} */ event) => {
    if (wasDragged) event.stopImmediatePropagation();
    wasDragged = false;
  };
  handle.addEventListener("click", swallowClick, { capture: true });

  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || !down.isPrimary) return;
    wasDragged = false;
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

    on("pointermove", ({ clientX, clientY }) => {
      wasDragged ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP_PX;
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
