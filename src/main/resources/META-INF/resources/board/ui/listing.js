// A card with a list that updates live. It is hidden while it is empty.

import { diagram } from "./diagram.js";
import { copyOf, keepingFocus, setChildren, setText } from "./dom.js";
import { actionButton } from "./notice.js";

export class Listing {
  #card;
  #items = new Map();

  constructor(card) {
    this.#card = card;
  }

  /**
   * A row has an `id`, a `title` and a `detail`. It may have an `href`, `actions` by their labels, a `position` for
   * `diagram`, and a `state`, which stands out if it is `due`.
   */
  show(rows) {
    this.#items = new Map(rows.map((row) => [row.id, fill(this.#items.get(row.id) ?? create(row), row)]));
    keepingFocus(document.querySelector("main"), () => {
      setChildren(this.#card.querySelector("ul"), [...this.#items.values()]);
      this.#card.hidden = rows.length === 0;
    });
  }
}

function create({ href, actions = {} }) {
  const item = copyOf("row").firstElementChild;
  if (href) item.querySelector("a").href = href;
  for (const [label, act] of Object.entries(actions)) item.append(actionButton(label, act));
  return item;
}

function fill(item, { title, detail, position, state = "", due = false }) {
  setText(item.querySelector("bdi"), title);
  setText(item.querySelector("small"), detail);
  setText(item.querySelector(".state"), state);
  item.classList.toggle("due", due);
  if (position && item.dataset.fen !== position.fen) {
    item.dataset.fen = position.fen;
    item.querySelector(".thumbnail").replaceChildren(diagram(position.fen, position));
  }
  return item;
}
