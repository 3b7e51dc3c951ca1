// Sending the page, so that the server can refresh its live clips.
import { withAssets } from "./assets.js";
import { Snapshot } from "./marking.js";
import { call } from "./relay.js";

const [QUIET, AT_MOST] = [1000, 8000];
const sending = new Map();

/** Its scripts may still be fetching what it is to show. */
function settled() {
  return new Promise((resolve) => {
    let timer;
    const done = () => (changes.disconnect(), loads.disconnect(), resolve());
    const wait = () => (clearTimeout(timer), (timer = setTimeout(done, QUIET)));
    const [changes, loads] = [new MutationObserver(wait), new PerformanceObserver(wait)];
    changes.observe(document, { childList: true, characterData: true, subtree: true });
    loads.observe({ type: "resource" });
    setTimeout(done, AT_MOST);
    wait();
  });
}

async function send(url) {
  await settled();
  if (location.href !== url) return false;
  await call("POST", "/visits", await withAssets(new Snapshot().page));
  return true;
}

export function visit(url) {
  if (!sending.has(url)) sending.set(url, send(url).finally(() => sending.delete(url)));
  return sending.get(url);
}
