// The language of the page: the one that the visitor chose, or else the first of the browser's that the page speaks.

import { load, save } from "../client/storage.js";
import en from "./en.js";
import is from "./is.js";

const LANGUAGES = { en, is };

const wishes = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

/** The words of the current language. The language can change, so no module may keep a word in a constant. */
export let t = LANGUAGES[wishes.find((code) => Object.hasOwn(LANGUAGES, code))] ?? en;

export const otherLanguage = () => (t === en ? is : en).language;

export function switchLanguage() {
  t = LANGUAGES[otherLanguage().code];
  save("language", t.language.code);
}

/** Fills in the words that markup names: `data-t="page.home"` gives the text, and `data-t-title` that attribute. */
export function translate(root) {
  for (const node of root.querySelectorAll("*")) {
    for (const { name, value } of [...node.attributes].filter(({ name }) => /^data-t(-|$)/.test(name))) {
      const [group, key] = value.split(".");
      if (name === "data-t") node.textContent = t[group][key];
      else node.setAttribute(name.slice("data-t-".length), t[group][key]);
    }
  }
  return root;
}
