// A link in a field, with a button that copies it.

import { t } from "../words/language.js";
import { copyOf } from "./dom.js";

export function linkField(label, link) {
  const row = copyOf(link.includes("\n") ? "links" : "link").firstElementChild;
  const [field, button] = row.children;
  field.setAttribute("aria-label", label);
  field.value = link;
  field.onfocus = () => field.select();
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Browsers offer no clipboard on plain HTTP, except on localhost. The text then at least stays selected.
      field.focus();
      if (!document.execCommand("copy")) return;
    }
    button.textContent = t.page.copied;
    setTimeout(() => (button.textContent = t.page.copy), 1500);
  };
  return row;
}
