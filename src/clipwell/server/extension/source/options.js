// Connecting, and granting the sites of private live clips.
import { attempt } from "../../static/telling.js";
import { connectCookieSites, showCookieSites } from "./cookies/sites.js";
import { ask } from "./page/relay.js";
import { patternOf, send, settings, updateWatched } from "./server.js";

const $ = (selector) => document.querySelector(selector);

async function rowOf(clip) {
  const row = $("template").content.firstElementChild.cloneNode(true);
  const site = { origins: [patternOf(clip.url)] };
  const [isAllowed, { hostname }] = [await chrome.permissions.contains(site), new URL(clip.url)];
  const [link, said, refresh, allow] = row.querySelectorAll("a, p, button");
  Object.assign(link, { href: clip.url, textContent: clip.title });
  said.textContent = `${hostname} · ${clip.checked ? `checked ${new Date(clip.checked).toLocaleString()}` : "not checked yet"}${clip.status === "found" ? "" : " · out of date"}`;
  Object.assign(allow, { textContent: isAllowed ? "Stop allowing" : `Allow ${hostname}`, className: isAllowed ? "" : "primary" });
  allow.onclick = () => attempt("", () => chrome.permissions[isAllowed ? "remove" : "request"](site).then(show));
  refresh.hidden = !isAllowed;
  refresh.onclick = () => attempt("Opening the page…", () => ask("refresh", clip).then(show).then(() => "Refreshed"));
  return row;
}

async function show() {
  let rows = [];
  let isConnected = false;
  try {
    const { name } = await (await send("GET", "/account")).json();
    const watched = await updateWatched();
    rows = await Promise.all(watched.map(rowOf));
    await showCookieSites(watched);
    isConnected = true;
    const [{ shortcut }] = await chrome.commands.getAll(); // empty if the browser or another extension has taken ours
    $("#status").textContent = `Connected as ${name}. On any page, press clipwell's toolbar button${shortcut && `, or ${shortcut}`}.`;
    $("form button").className = "";
  } catch ({ message }) {
    $("#status").textContent = message;
    $("form button").className = "primary";
  }
  $("ul").replaceChildren(...rows);
  $("section").hidden = !rows.length;
  $("#cookies").hidden = !isConnected;
}

$("form").onsubmit = (event) => {
  event.preventDefault();
  attempt("Connecting…", async () => {
    const server = new URL($("input").value).origin;
    if (!(await chrome.permissions.request({ origins: [patternOf(server)] }))) throw new Error("The extension needs your permission to reach the server.");
    if (server !== (await settings()).server) await chrome.storage.local.set({ server, token: "", watched: [] });
    await ask("connect");
  });
};
connectCookieSites(show);
chrome.storage.onChanged.addListener((changes) => changes.token && show());
document.onvisibilitychange = () => document.hidden || show();
settings().then(({ server }) => (($("input").value = server), show()));
