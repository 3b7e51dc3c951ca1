// @ts-check
// Asking for one site's cookies, sending them to the server, and reporting what became of the site's clips.
import { say } from "../../../static/telling.js";
import { send, settings } from "../server.js";
import { findMissingOrigins, readCookiesOnce, toCookiesTxt } from "./jar.js";

/** @typedef {import("./jar.js").BrowserCookie} BrowserCookie */
/** @typedef {{ clip: number, title: string, url: string, site: string }} LiveClip */
/** @typedef {{ text: string, hasFailed: boolean }} Outcome */

// Cookies do not depend on the port, so a site on the server's host also gets the server's own. They are left out.
const SERVER_COOKIE_PREFIX = "clipwell_";
const LOOPBACK_HOST = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export const fetchJson = async (method, path, body) => (await send(method, path, body)).json();

/**
 * Ask, and if the person agrees, give the server the cookies of a URL's site and try the site's clips with them.
 * Return a message for the toast.
 * @param {URL} url
 */
export async function handOverCookies(url) {
  const server = new URL((await settings()).server);
  if (url.host === server.host) throw new Error("That is your clipwell server. Name the site that it should check.");
  find("#report").hidden = true;
  const missingOrigins = await findMissingOrigins(url.hostname);
  const answer = await askToRead(url, server, () => readCookiesOnce(url.hostname, missingOrigins));
  if (answer === "declined") return "Nothing was sent.";
  if (answer === null) throw new Error("Nothing was sent, since the browser did not give the permission.");
  const cookies = answer.filter(({ name }) => !name.startsWith(SERVER_COOKIE_PREFIX));
  if (!cookies.length) throw new Error(`This browser has no cookies for ${url.host}. Sign in there, and try again.`);

  say("Sending the cookies…", "busy");
  // These are listed first, since they no longer wait once the server has the login.
  const signedOut = await fetchJson("GET", "/visits/signed-out");
  const login = await fetchJson("POST", "/logins", { url: url.origin, cookies: toCookiesTxt(cookies) });
  startReport(`Sent ${countOf(cookies.length, "cookie")} for ${login.site} to your server.`);
  await tryClips(login, await fetchJson("GET", "/visits"), signedOut);
  return "";
}

/**
 * Show what handing over gives away. Return what `read` returns, which is called within the click that agrees.
 * @param {URL} url
 * @param {URL} server
 * @param {() => Promise<BrowserCookie[] | null>} read
 * @returns {Promise<BrowserCookie[] | null | "declined">}
 */
function askToRead(url, server, read) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#consent"));
  for (const place of dialog.querySelectorAll("[data-site]")) place.textContent = url.host.replace(/^www\./, "");
  find("[data-server]").textContent = server.host;
  find("#unencrypted").hidden = server.protocol === "https:" || LOOPBACK_HOST.test(server.hostname);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve("declined");
    find("#decline").onclick = () => dialog.close();
    find("#accept").onclick = () => {
      resolve(read());
      dialog.close();
      say("Waiting for the browser's permission…", "busy");
    };
  });
}

/**
 * Try a new login on each of its site's clips, and add each outcome to the report.
 * @param {{ id: number, site: string }} login
 * @param {LiveClip[]} inBrowser
 * @param {LiveClip[]} signedOut
 */
async function tryClips(login, inBrowser, signedOut) {
  const clips = [...inBrowser, ...signedOut].filter(({ site }) => site === login.site);
  if (!clips.length) addToReport({ text: "It will use them for this site's pages from now on.", hasFailed: false });
  for (const clip of clips) {
    say(`Trying “${clip.title}”…`, "busy");
    const trial = inBrowser.includes(clip) ? moveToServer(clip, login.id) : checkAgain(clip);
    const outcome = await trial.catch(({ message }) => ({ text: `could not be tried. ${message}`, hasFailed: true }));
    addToReport({ ...outcome, text: `“${clip.title}” ${outcome.text}` });
  }
}

/**
 * @param {LiveClip} clip
 * @param {number} login
 * @returns {Promise<Outcome>}
 */
async function moveToServer({ clip }, login) {
  const { moved, reason } = await fetchJson("POST", `/clips/${clip}/move-to-server`, { login });
  if (moved) return { text: "has moved to the server, which checks it from now on.", hasFailed: false };
  find("#advice").hidden = false;
  return { text: `stays with this browser: ${reason}.`, hasFailed: true };
}

/**
 * @param {LiveClip} clip
 * @returns {Promise<Outcome>}
 */
async function checkAgain({ clip }) {
  const { status, reason } = await fetchJson("POST", `/clips/${clip}/refresh`);
  if (status === "found") return { text: "is up to date again.", hasFailed: false };
  return { text: `is still out of date: ${reason}.`, hasFailed: true };
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} heading */
export function startReport(heading) {
  find("#report p").textContent = heading;
  find("#report ul").replaceChildren();
  find("#advice").hidden = true;
  find("#report").hidden = false;
  find("#report").focus();
}

/** @param {Outcome} outcome */
function addToReport({ text, hasFailed }) {
  const item = find("#report ul").appendChild(document.createElement("li"));
  item.textContent = text;
  item.classList.toggle("failed", hasFailed);
}
