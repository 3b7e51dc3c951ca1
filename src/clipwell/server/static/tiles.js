// Drawing one tile. Its content is in a frame with either no scripts or no origin, so it reaches nothing outside.
import { attachPopover } from "./popovers.js";

const SANDBOX = "allow-popups allow-popups-to-escape-sandbox";
const SHEET = 680;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];
const words = new Intl.RelativeTimeFormat("en", { style: "short" });

function ago(time) {
  const seconds = (Date.now() - new Date(time)) / 1000;
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? [];
  return unit ? words.format(-Math.floor(seconds / size), unit) : "just now";
}

export function makeTile(tile, canEdit) {
  const element = document.importNode(document.querySelector("#tile").content.firstElementChild, true);
  for (const each of element.querySelectorAll("[data-own], [data-edit]")) if (!("own" in each.dataset ? tile.clip : canEdit)) each.remove();
  const [more, options] = [".more", ".options"].map((selector) => element.querySelector(selector));
  more.hidden = !tile.clip && !canEdit;
  attachPopover(more, options);
  return element;
}

export function setMovable(element, isMovable) {
  const grip = element.querySelector(".grip");
  if (isMovable) Object.assign(grip, { tabIndex: 0, title: "Drag it, or move it with the arrow keys. With Shift, they resize it." });
  else for (const name of ["tabindex", "title"]) grip.removeAttribute(name);
}

export function showTile(element, tile, isFresh) {
  const $ = (selector) => element.querySelector(selector);
  $(".grip").textContent = element.ariaLabel = tile.title;
  element.style.setProperty("--rows", tile.h);
  element.style.setProperty("--share", tile.w / 12);
  $(".fresh").hidden = !isFresh;
  $(".problem").hidden = tile.status === "found";
  $(".problem span").textContent = `Out of date: ${tile.reason}.`;
  if (tile.clip) $(".problem a").textContent = tile.can_repair ? "Repair" : "Details";
  if (tile.clip) $(".withheld").hidden = !tile.is_withheld;
  $(".site").textContent = tile.site;
  if (tile.url) $(".site").href = tile.url;
  else $(".site").removeAttribute("href");
  const how = tile.by_browser && tile.is_checked ? `· refreshed when ${tile.clip ? "you visit" : "its owner visits"} it ` : "";
  $("[name=refresh]")?.toggleAttribute("hidden", tile.by_browser);
  $(".times").textContent = $("footer").title = `${how}· checked ${ago(tile.checked)}${tile.is_checked ? "" : ", not automatically"} · ${tile.is_as_picked ? "picked" : "changed"} ${ago(tile.changed)}`;
  for (const link of element.querySelectorAll(".history")) link.href = `/clips/${tile.clip}/live`;
  for (const box of element.querySelectorAll("[type=checkbox]")) box.checked = tile[box.name];
  for (const choice of element.querySelectorAll("select")) choice.value = tile[choice.name];

  const src = `${location.pathname}/tiles/${tile.id}?${new URLSearchParams({ version: tile.version, look: tile.look, scripts: tile.scripts, links: tile.shows_url })}`;
  if (element.dataset.src !== src) fill(element, tile, (element.dataset.src = src));
}

/** Writing into an empty frame is much quicker than sending each of many frames to an address. */
async function fill(element, tile, src) {
  const response = tile.scripts || (await fetch(src).catch(() => null));
  const html = response?.ok && (await response.text().catch(() => null));
  if (element.dataset.src !== src) return;
  if (!html && !tile.scripts) return void delete element.dataset.src; // the board's next round asks again
  const frame = Object.assign(document.createElement("iframe"), { title: tile.title }, tile.scripts ? { src } : { className: tile.look });
  frame.sandbox = `${SANDBOX} ${tile.scripts ? "allow-scripts" : "allow-same-origin"}`;
  // Some browsers empty a frame again when the grid moves it.
  if (html) frame.onload = ({ target: { contentDocument: shown } }) => shown.head.hasChildNodes() || (shown.write(html), shown.close());
  element.querySelector("iframe, .waiting").replaceWith(frame);
}

// Paper cannot scroll, so each frame gets the height that its content has at a sheet's width.
addEventListener("beforeprint", () => {
  for (const frame of document.querySelectorAll(".tile iframe")) {
    frame.style.cssText = `flex: none; height: 0; width: ${frame.closest(".grid-stack-item").style.getPropertyValue("--share") * SHEET - 14}px`;
    const height = frame.contentDocument?.documentElement.scrollHeight;
    frame.style.cssText = height ? `--content: ${height}px` : "";
  }
});
