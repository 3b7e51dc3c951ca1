// Images, styles and fonts are fetched as the page itself would: with the user's cookies, and no more rights than it has.
import { fetchAsset } from "../data.js";
import { ask, call } from "./relay.js";

// A message within the extension may have 64 MB, with a third added for the encoding.
const [ALL, ROUNDS] = [30_000_000, 6];
const loaded = new Map();
// In Firefox, a page's policy may forbid us even its own origin.
const fetched = (url) => fetchAsset(url).catch(() => ask("asset", url));

/** Null for what this page may not read. The server then tries by itself, as a stranger. */
export function load(url) {
  if (!loaded.has(url)) loaded.set(url, fetched(url).catch(() => null).then((asset) => (asset || loaded.delete(url), asset)));
  return loaded.get(url);
}

/** Only those that the server says it needs. A stylesheet may name more, so it is asked again. */
export async function withAssets(body) {
  const [assets, tried] = [{}, new Set()];
  let size = 0;
  for (let round = 0, hasNewSheets = true; round < ROUNDS && hasNewSheets; round++) {
    const sheets = Object.fromEntries(Object.entries(assets).filter(([, { type }]) => type === "text/css"));
    const wanted = (await call("POST", "/captures/wanted", { ...body, assets: sheets })).filter((url) => !tried.has(url) && tried.add(url));
    const found = await Promise.all(wanted.map(load));
    found.forEach((asset, index) => asset && (size += asset.data.length * 0.75) < ALL && (assets[wanted[index]] = asset));
    hasNewSheets = found.some((asset) => asset?.type === "text/css");
  }
  return { ...body, assets };
}
