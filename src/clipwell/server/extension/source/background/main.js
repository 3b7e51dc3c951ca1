// The background script. It keeps nothing in memory, since the browser puts it to sleep at will.
import { answerOf, dataUrlOf } from "../data.js";
import { send, settings, updateWatched } from "../server.js";
import { connect, takeToken } from "./connecting.js";
import { inTab, openBeside, refreshInNewTab, visit } from "./tabs.js";

// All that a script in a page may ask of the server.
const ALLOWED = /^(GET \/boards|POST \/(recommendations|clips|clips\/\d+\/watch|captures\/\w+|visits|boards|boards\/\d+\/tiles))$/;

async function invoke(tab) {
  try {
    await inTab(tab.id, "toggle");
  } catch ({ message }) {
    await chrome.action.setTitle({ tabId: tab.id, title: `clipwell cannot run here: ${message}` });
    await chrome.action.setPopup({ tabId: tab.id, popup: "closed.html" });
    await chrome.action.setBadgeText({ tabId: tab.id, text: "!" });
    await chrome.action.openPopup().catch(() => {}); // the next click shows it
  }
}

const requests = {
  async call(_sender, method, path, body) {
    if (!ALLOWED.test(`${method} ${path}`)) throw new Error("The extension does not do that.");
    const response = await send(method, path, body);
    if (/\/(tiles|watch)$/.test(path)) updateWatched().catch(() => {});
    const name = response.headers.get("Content-Disposition");
    return name ? { name, missing: response.headers.get("Clipwell-Missing-Pictures"), file: await dataUrlOf(await response.blob()) } : response.json();
  },
  connect: ({ tab }) => connect(tab),
  open: async ({ tab }, path) => void (await openBeside(tab, `${(await settings()).server}/${path}`)),
  paper: async (_sender, paper) => (paper ? chrome.storage.local.set({ paper }) : (await chrome.storage.local.get("paper")).paper),
  options: () => chrome.runtime.openOptionsPage(),
  invoked: async ({ tab }) => (await updateWatched(), visit(tab, { isAsked: true })),
  refresh: (_sender, clip) => refreshInNewTab(clip),
};

chrome.runtime.onMessage.addListener(([name, ...values], sender, respond) => (answerOf(() => requests[name](sender, ...values)).then(respond), true));
chrome.action.onClicked.addListener(invoke);
chrome.contextMenus.onClicked.addListener((_item, tab) => invoke(tab));
// A tab has an address here only if the user has granted its site.
chrome.tabs.onUpdated.addListener(async (_id, change, tab) => {
  if (!tab.url || tab.status !== "complete" || !(change.status || change.url)) return;
  const isOurs = new URL(tab.url).origin === (await settings()).server;
  await (isOurs ? takeToken(tab).then(updateWatched) : visit(tab)).catch(() => {}); // its tile says when it was last checked
});
chrome.runtime.onInstalled.addListener(({ reason }) => {
  chrome.contextMenus.create({ id: "clip", title: "Clip with clipwell", contexts: ["page", "frame", "selection", "image", "link"] });
  chrome.storage.local.setAccessLevel?.({ accessLevel: "TRUSTED_CONTEXTS" }).catch(() => {}); // older browsers cannot
  if (reason === "install") chrome.runtime.openOptionsPage();
});
