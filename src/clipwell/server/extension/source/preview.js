// The panel's preview. Its pictures come through the page, which has the user's cookies.
import { drawPreview } from "../../static/previews.js";
import { request } from "./link.js";

let isBusy = false, isStale = false;

function loadThroughPage(shown) {
  for (const image of shown.querySelectorAll("img:not([src^='data:'])")) {
    const url = image.getAttribute("src");
    image.removeAttribute("src");
    request("load", url).then((asset) => (image.src = asset ? `data:${asset.type};base64,${asset.data}` : url));
  }
}

/** One at a time, since each sends the whole page. */
export async function showPreview(frame) {
  isStale = true;
  if (isBusy) return;
  try {
    for (isBusy = true; isStale; ) (isStale = false), drawPreview(frame, (await request("preview")).html, loadThroughPage);
  } finally {
    isBusy = false;
  }
}
