// Says what went wrong.

import { byId, setText } from "./dom.js";

export function showNotice(text) {
  byId("notice").textContent = text;
  byId("notice").scrollIntoView({ block: "nearest" });
}

export const clearNotice = () => setText(byId("notice"), "");

export const showConnection = (connected) => setText(byId("connection"), connected ? "" : "Reconnecting…");
