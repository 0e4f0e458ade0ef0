// Mouse, pen and touch input on the board. A press that moves is a drag, and any other press is a tap.

/** A finger may move this far during a tap. */
const SLACK_PX = 6;

export function enableDragging(grid, signal, { canLift, lift, drop, tap, cancel }) {
  let press = null;
  let dragged = false;

  const onWindow = (type, listener) => addEventListener(type, listener, { signal });
  const cellUnder = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-square]");

  function hover(cell) {
    grid.querySelector(".hovered")?.classList.remove("hovered");
    cell?.classList.add("hovered");
  }

  function release(event, square) {
    if (event.pointerId !== press?.pointerId) return;
    press.image.classList.remove("lifted");
    press.image.style.translate = "";
    press = null;
    hover(null);
    if (dragged) drop(square);
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    dragged = false;
    const cell = event.target.closest("[data-square]");
    if (!cell || !canLift(cell.dataset.square)) return;
    press = {
      cell,
      image: cell.querySelector(".piece"),
      pointerId: event.pointerId,
      x: event.clientX,
      y: event.clientY,
    };
  });

  onWindow("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    if (!dragged) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLACK_PX) return;
      dragged = true;
      lift(press.cell.dataset.square);
      press.image.classList.add("lifted");
    }
    const { left, top, width } = press.cell.getBoundingClientRect();
    press.image.style.translate = `${event.clientX - left - width / 2}px ${event.clientY - top - width / 2}px`;
    hover(cellUnder(event));
  });

  onWindow("pointerup", (event) => release(event, cellUnder(event)?.dataset.square));
  onWindow("pointercancel", (event) => release(event, null));

  // Keep the focus off the squares, so that a mouse user's arrow keys step through the game.
  grid.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (grid.contains(document.activeElement)) document.activeElement.blur();
  });

  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.pointerType !== "touch") cancel();
  });

  // A click rather than a release, because that is all that some screen readers and voice controls send.
  grid.addEventListener("click", (event) => {
    if (!dragged) tap(event.target.closest("[data-square]")?.dataset.square);
    dragged = false;
  });
}
