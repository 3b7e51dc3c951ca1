// The panel's preview. Its pictures come through the page, which has the user's cookies.
import { request } from "./link.js";

let isBusy = false, isStale = false;

async function draw(frame) {
  const shown = new DOMParser().parseFromString((await request("preview")).html, "text/html");
  shown.querySelector("meta[http-equiv]").remove(); // it would forbid the pictures that only their own site gives
  const images = [...shown.querySelectorAll("img:not([src^='data:'])")].map((image) => [image, image.getAttribute("src")]);
  for (const [image] of images) image.removeAttribute("src");
  // Replacing the body keeps the place that the user has scrolled to.
  const { contentDocument: old } = frame;
  if (old.querySelector("article")) old.body.replaceWith(shown.body);
  else old.documentElement.replaceWith(shown.documentElement);
  for (const [image, url] of images) request("load", url).then((asset) => (image.src = asset ? `data:${asset.type};base64,${asset.data}` : url));
}

/** One at a time, since each sends the whole page. */
export async function showPreview(frame) {
  isStale = true;
  if (isBusy) return;
  try {
    for (isBusy = true; isStale; ) (isStale = false), await draw(frame);
  } finally {
    isBusy = false;
  }
}
