// Asking the background script, which wakes for it.
import { valueOf } from "../data.js";

export async function ask(...request) {
  if (!chrome.runtime?.id) throw new Error("The extension has been updated. Reload the page.");
  return valueOf(await chrome.runtime.sendMessage(request));
}

export const call = (method, path, body) => ask("call", method, path, body);
