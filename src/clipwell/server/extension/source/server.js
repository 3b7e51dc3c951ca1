// The user's server. Only the background script and the options page load this, so only they have the token.

// Chromium ends a background script that waits half a minute for an answer.
const PATIENCE = 28;

/** Firefox matches nothing with a pattern that has a port. */
export const patternOf = (url) => `${new URL(url).protocol}//${new URL(url).hostname}/*`;
export const settings = () => chrome.storage.local.get({ server: chrome.runtime.getManifest().homepage_url, token: "", watched: [] });
const failure = (message, mustConnect = false) => Object.assign(new Error(message), { mustConnect });

export async function send(method, path, body) {
  const { server, token } = await settings();
  const { host } = new URL(server);
  if (!token) throw failure(`The extension is not connected to ${host} yet.`, true);
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const options = { method, headers, body: JSON.stringify(body), credentials: "omit", redirect: "error", signal: AbortSignal.timeout(PATIENCE * 1000) };
  const response = await fetch(`${server}/api/v1${path}`, options).catch(({ name }) => {
    throw failure(`The server at ${host} ${name === "TimeoutError" ? `has not answered in ${PATIENCE} seconds` : "cannot be reached"}.`);
  });
  if (response.ok) return response;
  if (response.status === 401) throw failure(`The server at ${host} has revoked this connection.`, true);
  const { detail } = await response.json().catch(() => ({}));
  throw Object.assign(failure(detail ?? `The server at ${host} answered ${response.status}.`), { status: response.status });
}

/** The list is kept here, so that the server hears of no other page that the user visits. */
export async function updateWatched() {
  const watched = await (await send("GET", "/visits")).json();
  await chrome.storage.local.set({ watched });
  return watched;
}
