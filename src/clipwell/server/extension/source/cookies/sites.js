// @ts-check
// The options page's list of the sites whose cookies the server has, or could use.
import { attempt } from "../../../static/telling.js";
import { send } from "../server.js";
import { countOf, fetchJson, handOverCookies, startReport } from "./handover.js";
import { dropCookiePermission } from "./jar.js";

/** @typedef {import("./handover.js").LiveClip} LiveClip */
/** @typedef {{ id: number, site: string, kind: string, saved: string }} Login */

/**
 * @typedef {object} Site
 * @property {string} name Its host, without "www", and its port.
 * @property {LiveClip[]} inBrowser The clips that this browser refreshes.
 * @property {LiveClip[]} signedOut The clips that wait for a sign-in.
 * @property {Login | undefined} login The cookies that the server has.
 */

const section = /** @type {HTMLElement} */ (document.getElementById("cookies"));
const form = /** @type {HTMLFormElement} */ (document.getElementById("named-site"));
const template = /** @type {HTMLTemplateElement} */ (document.getElementById("cookie-site"));

let redrawPage = async () => {};
let isBusy = false;

/** @param {() => Promise<void>} redraw Shows the whole page anew. */
export function connectCookieSites(redraw) {
  redrawPage = redraw;
  dropCookiePermission();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = String(new FormData(form).get("site"));
    runAlone(() => handOverCookies(parseSite(typed)));
  });
}

/** @param {LiveClip[]} inBrowser */
export async function showCookieSites(inBrowser) {
  /** @type {[LiveClip[], Login[]]} */
  const [signedOut, logins] = await Promise.all([fetchJson("GET", "/visits/signed-out"), fetchJson("GET", "/logins")]);
  const cookieLogins = logins.filter(({ kind }) => kind === "cookies");
  const names = new Set([...signedOut, ...inBrowser, ...cookieLogins].map(({ site }) => site));
  const sites = [...names].sort().map((name) => ({
    name,
    inBrowser: inBrowser.filter(({ site }) => site === name),
    signedOut: signedOut.filter(({ site }) => site === name),
    login: cookieLogins.find(({ site }) => site === name),
  }));
  section.querySelector("#cookie-sites")?.replaceChildren(...sites.map(buildRow));
}

/**
 * Run an action unless another is running, and then show the page anew.
 * @param {() => Promise<string | void>} action
 */
async function runAlone(action) {
  if (isBusy) return;
  isBusy = true;
  await attempt("", action);
  isBusy = false;
  await redrawPage();
}

/**
 * Return the URL of a site's name, or of any of its pages.
 * @param {string} typed
 */
function parseSite(typed) {
  const url = URL.parse(typed.includes("://") ? typed.trim() : `https://${typed.trim()}`);
  // Chromium lets a host have "*" and escaped spaces. In a permission, "*" would stand for many sites.
  if (!url || !/^https?:$/.test(url.protocol) || !/^(?:[\w-]+(?:\.[\w-]+)*|\[.+\])$/.test(url.hostname)) {
    throw new Error("That is not a site. It should look like shop.example.com.");
  }
  return url;
}

/** @param {Site} site */
function buildRow(site) {
  const row = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  const [name, state, sendButton, forgetButton] = /** @type {NodeListOf<HTMLElement>} */ (
    row.querySelectorAll("b, p, button")
  );
  name.textContent = site.name;
  state.textContent = describeSite(site);

  const [firstClip] = [...site.inBrowser, ...site.signedOut];
  sendButton.textContent = site.login ? "Send my cookies again…" : "Use my cookies…";
  sendButton.onclick = () => runAlone(() => handOverCookies(parseSite(firstClip?.url ?? site.name)));

  const { login } = site;
  forgetButton.hidden = !login;
  forgetButton.onclick = () => login && runAlone(() => forgetLogin(login));
  return row;
}

/** @param {Site} site */
function describeSite({ inBrowser, signedOut, login }) {
  const facts = [];
  if (signedOut.length) facts.push(`${countOf(signedOut.length, "live clip")} waiting for you to sign in`);
  if (inBrowser.length) facts.push(`${countOf(inBrowser.length, "live clip")} refreshed by this browser`);
  if (login) facts.push(`The server has had cookies since ${new Date(login.saved).toLocaleDateString()}`);
  return facts.join("\n");
}

/** @param {Login} login */
async function forgetLogin({ id, site }) {
  await send("DELETE", `/logins/${id}`);
  startReport(`The server has forgotten your cookies for ${site}. Clips that used them wait for you to sign in.`);
}
