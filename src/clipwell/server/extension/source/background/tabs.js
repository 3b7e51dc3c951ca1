// Running our script in a tab, and refreshing the live clips of the pages that the user visits.
import { valueOf } from "../data.js";
import { patternOf, send, settings } from "../server.js";

const LOADING = 20_000;
const pause = (milliseconds) => new Promise((next) => setTimeout(next, milliseconds));
// The server decides whether an address is a clip's. This keeps those that cannot be from being sent to it.
const placeOf = (url) => new URL(url).host.replace(/^www\./, "") + new URL(url).pathname.replace(/\/$/, "");

/** Beside the tab that asked, unless that is in a private window or a popup. */
export const openBeside = (tab, url) => chrome.tabs.create({ url, openerTabId: tab.id }).catch(() => chrome.tabs.create({ url }));

/** A busy page may hear of our script before it hears of the permission that the click gave. */
async function inject(tabId, tries = 4) {
  try {
    await chrome.scripting.executeScript({ target: { tabId }, files: ["page.js"], injectImmediately: true });
  } catch (error) {
    if (!tries) throw error;
    await pause(40).then(() => inject(tabId, tries - 1));
  }
}

export async function inTab(tabId, name, ...values) {
  await inject(tabId);
  const func = (name, values) => globalThis.clipwell(name, values);
  const [{ result }] = await chrome.scripting.executeScript({ target: { tabId }, func, args: [name, values], injectImmediately: true });
  return valueOf(result);
}

/** Unasked, it leaves out private windows, sites that were opened to us only by a click, and clips that are no longer checked. */
export async function visit({ id, url, incognito }, { isAsked = false } = {}) {
  const isOfPage = (clip) => placeOf(clip.url) === placeOf(url) && (isAsked || clip.interval);
  if (!(await settings()).watched.some(isOfPage)) return false;
  if (!isAsked && (incognito || !(await chrome.permissions.contains({ origins: [patternOf(url)] })))) return false;
  if (!(await (await send("POST", "/visits/awaited", { url })).json())) return false;
  return inTab(id, "visit", url);
}

export async function refreshInNewTab({ url }) {
  const { id } = await chrome.tabs.create({ url, active: false });
  try {
    let tab = await chrome.tabs.get(id);
    for (const end = Date.now() + LOADING; (tab.status !== "complete" || tab.url === "about:blank") && Date.now() < end; tab = await chrome.tabs.get(id)) {
      await pause(100);
    }
    if (!tab.url || !(await visit(tab, { isAsked: true }))) throw new Error("The site showed another page. Open the clip's page, and log in.");
  } finally {
    await chrome.tabs.remove(id);
  }
}
