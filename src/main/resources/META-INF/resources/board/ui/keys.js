// Keyboard input on the board, which is a single tab stop.

const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-7, 0],
  PageDown: [7, 0],
  Home: [0, -7],
  End: [0, 7],
};

const onBoard = (line) => Math.min(7, Math.max(0, line));

export function enableKeys(grid, signal, { choose, cancel }) {
  const cells = () => [...grid.querySelectorAll("[data-square]")];

  function step(cell, [down, right]) {
    const index = cells().indexOf(cell);
    cells()[onBoard(Math.floor(index / 8) + down) * 8 + onBoard((index % 8) + right)].focus();
  }

  grid.addEventListener("focusin", (event) => {
    for (const cell of cells()) cell.tabIndex = cell === event.target ? 0 : -1;
  });

  // Escape works wherever the focus is, because a mouse leaves the focus off the board. In a dialog it only closes the
  // dialog.
  addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog") && cancel(), {
    signal,
  });

  grid.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key in STEPS) step(event.target, STEPS[event.key]);
    else if (event.key === "Enter" || event.key === " ") choose(event.target.dataset.square);
    else return;
    event.preventDefault();
  });
}
