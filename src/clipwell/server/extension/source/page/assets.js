// Images, styles and fonts are fetched as the page itself would: with the user's cookies, and no more rights than it has.
import { dataUrlOf } from "../data.js";
import { call } from "./relay.js";

const KINDS = /^(image\/|font\/|text\/css|application\/(x-)?font|\w+\/octet-stream)/;
// A message within the extension may have 64 MB.
const [LARGEST, ALL, SECONDS, ROUNDS] = [20_000_000, 40_000_000, 10, 6];
const loaded = new Map();

async function fetched(url) {
  const response = await fetch(url, { cache: "force-cache", signal: AbortSignal.timeout(SECONDS * 1000) });
  if (!response.ok || !KINDS.test(response.headers.get("Content-Type"))) throw new Error();
  return response.blob();
}

/** What the page already has. An address may work only once, and in Firefox a page's policy may forbid us to fetch. */
async function copied(url) {
  const sheet = [...document.styleSheets].find((each) => each.href === url);
  if (sheet) return new Blob([...sheet.cssRules].map((rule) => rule.cssText), { type: "text/css" });
  const image = [...document.images].find((each) => each.naturalWidth && [each.src, each.currentSrc].includes(url));
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

async function assetAt(url) {
  const blob = await fetched(url).catch(() => copied(url));
  return blob.size > LARGEST ? null : { type: blob.type.split(";")[0], data: (await dataUrlOf(blob)).split(",").pop() };
}

/** Null for what this page may not read. The server then tries by itself, as a stranger. */
export function load(url) {
  if (!loaded.has(url)) loaded.set(url, assetAt(url).catch(() => (loaded.delete(url), null)));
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
    for (const [index, asset] of found.entries()) {
      if (asset && size + asset.data.length < ALL) (assets[wanted[index]] = asset), (size += asset.data.length);
    }
    hasNewSheets = found.some((asset) => asset?.type === "text/css");
  }
  return { ...body, assets };
}
