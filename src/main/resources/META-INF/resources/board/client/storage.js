// Wraps local storage. If the browser refuses to store a value, it is kept in memory until the page is left.

const unsaved = new Map();

export function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`skak.${key}`));
  } catch {
    return null;
  }
}

export function save(key, value) {
  try {
    localStorage.setItem(`skak.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const survivesReload = (key) => !unsaved.has(key);

export function savedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("skak."));
    return [...new Set([...keys.map((key) => key.slice("skak.".length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}
