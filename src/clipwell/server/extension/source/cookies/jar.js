// @ts-check
// Reading one site's cookies from the browser, with permissions that are held only for that moment.

const { chrome } = /** @type {any} */ (globalThis);

/**
 * @typedef {object} BrowserCookie
 * @property {string} name
 * @property {string} value
 * @property {string} domain
 * @property {string} path
 * @property {boolean} hostOnly
 * @property {boolean} httpOnly
 * @property {boolean} secure
 * @property {number} [expirationDate]
 * @property {{ topLevelSite?: string } | null} [partitionKey]
 * @property {string} [firstPartyDomain] Only Firefox has it.
 */

// An IPv4 address, or an IPv6 address in brackets.
const IP_ADDRESS = /^(?:[\d.]+|\[.*\])$/;
// What a cookies.txt file has no way to hold: a semicolon, a control character, or any space but the plain one.
const UNWRITABLE = /[;\p{C}]|(?! )\p{Z}/u;
const IS_FIREFOX = location.protocol === "moz-extension:";

/**
 * Return the hosts that share a login on the server: the name with and without "www".
 * @param {string} hostname
 */
function ownHostsOf(hostname) {
  const bare = hostname.replace(/^www\./, "");
  return IP_ADDRESS.test(bare) || !bare.includes(".") ? [hostname] : [bare, `www.${bare}`];
}

/**
 * Return the domains above a host, the nearest first: "b.example.com" and "example.com" for "a.b.example.com".
 * @param {string} hostname
 */
function parentDomainsOf(hostname) {
  const labels = IP_ADDRESS.test(hostname) ? [] : hostname.split(".");
  return labels.slice(1, -1).map((_label, index) => labels.slice(index + 1).join("."));
}

/**
 * Return the domains whose cookies a host may get.
 * @param {string} hostname
 */
const cookieDomainsOf = (hostname) => [...new Set([...ownHostsOf(hostname), ...parentDomainsOf(hostname)])];

/**
 * Return the match patterns of some hosts. A browser files a cookie under https if it is `Secure`, and else under http.
 * @param {string[]} hosts
 */
const patternsOf = (hosts) => hosts.flatMap((host) => [`http://${host}/*`, `https://${host}/*`]);

/**
 * Return the host permissions that reading a site's cookies takes, and that the extension does not have.
 * @param {string} hostname
 */
export async function findMissingOrigins(hostname) {
  const needed = patternsOf(cookieDomainsOf(hostname));
  const isHeld = await Promise.all(needed.map((origin) => chrome.permissions.contains({ origins: [origin] })));
  return needed.filter((_origin, index) => !isHeld[index]);
}

/**
 * Ask the browser for the permissions, read a site's cookies, and give the permissions back. Return null if it refuses.
 * Call this straight from a click: Firefox refuses a request that comes after an `await`.
 * @param {string} hostname
 * @param {string[]} missingOrigins
 */
export async function readCookiesOnce(hostname, missingOrigins) {
  const borrowed = { permissions: ["cookies"], origins: missingOrigins };
  if (!(await chrome.permissions.request(borrowed))) return null;
  try {
    return await readCookies(hostname);
  } finally {
    await chrome.permissions.remove(borrowed);
  }
}

/** Give back the permission that a page still had when it was closed. */
export const dropCookiePermission = () => chrome.permissions.remove({ permissions: ["cookies"] });

/** @param {string} hostname */
async function readCookies(hostname) {
  // An empty `partitionKey` and a null `firstPartyDomain` stand for all partitions. Chromium refuses the second.
  const filter = { ...(await chooseStore(hostname)), partitionKey: {}, ...(IS_FIREFOX && { firstPartyDomain: null }) };
  const cookies = [];
  for (const domain of cookieDomainsOf(hostname)) {
    /** @type {BrowserCookie[]} */
    const withSubdomains = await chrome.cookies.getAll({ ...filter, domain });
    const isOwnHost = ownHostsOf(hostname).includes(domain);
    cookies.push(...withSubdomains.filter((each) => domainOf(each) === domain && (isOwnHost || !each.hostOnly)));
  }
  return cookies.filter((each) => isFirstParty(each, hostname) && isWritable(each));
}

/**
 * Return the filter for the cookie store, such as a Firefox container, of the site's tab that was used last.
 * With no tab outside a private window the filter is empty, which stands for this page's own store.
 * @param {string} hostname
 */
async function chooseStore(hostname) {
  /** @type {{ id: number, incognito: boolean, lastAccessed: number }[]} */
  const tabs = await chrome.tabs.query({ url: patternsOf(ownHostsOf(hostname)) });
  const [latest] = tabs.filter((tab) => !tab.incognito).sort((a, b) => b.lastAccessed - a.lastAccessed);
  /** @type {{ id: string, tabIds: number[] }[]} */
  const stores = await chrome.cookies.getAllCookieStores();
  const store = latest && stores.find(({ tabIds }) => tabIds.includes(latest.id));
  return store ? { storeId: store.id } : {};
}

/** @param {BrowserCookie} cookie */
const domainOf = (cookie) => cookie.domain.replace(/^\./, "");

/**
 * Whether a cookie is for a visit to the site itself, and not for its frames within another site.
 * @param {BrowserCookie} cookie
 * @param {string} hostname
 */
function isFirstParty({ partitionKey, firstPartyDomain }, hostname) {
  const topDomain = partitionKey?.topLevelSite ? new URL(partitionKey.topLevelSite).hostname : firstPartyDomain;
  return !topDomain || cookieDomainsOf(hostname).includes(topDomain);
}

/**
 * Whether a cookie fits on a line of a cookies.txt file. The server would refuse the whole file for one that does not.
 * @param {BrowserCookie} cookie
 */
function isWritable({ name, value, path }) {
  return /^[^ =]+$/.test(name) && !path.includes(" ") && !UNWRITABLE.test(name + value + path);
}

/**
 * Return the text of a cookies.txt file in the Netscape format.
 * @param {BrowserCookie[]} cookies
 */
export function toCookiesTxt(cookies) {
  const lines = cookies.map((cookie) => {
    const domain = `${cookie.httpOnly ? "#HttpOnly_" : ""}${cookie.domain}`;
    const hasSubdomains = cookie.hostOnly ? "FALSE" : "TRUE";
    const isSecure = cookie.secure ? "TRUE" : "FALSE";
    const expires = Math.floor(cookie.expirationDate ?? 0);
    return [domain, hasSubdomains, cookie.path, isSecure, expires, cookie.name, cookie.value].join("\t");
  });
  return lines.join("\n");
}
