// The user approves on the server, in a tab that we opened, and we read the token from the page that follows.
import { settings } from "../server.js";
import { openBeside } from "./tabs.js";

export async function connect(from) {
  const tab = await openBeside(from, `${(await settings()).server}/extension/connect`);
  await chrome.storage.session.set({ approving: tab.id });
}

export async function takeToken(tab) {
  if (tab.id !== (await chrome.storage.session.get("approving")).approving) return;
  const [{ result: token }] = await chrome.scripting.executeScript({ target: { tabId: tab.id }, func: () => document.querySelector("#granted")?.dataset.token });
  if (!token) return;
  await chrome.storage.local.set({ token });
  await chrome.storage.session.remove("approving");
  await chrome.tabs.remove(tab.id);
  if (tab.openerTabId) await chrome.tabs.update(tab.openerTabId, { active: true });
}
