// @ts-check
// A stored page in a frame where no script runs, and where each element carries its node.

const POLL_MILLISECONDS = 15;

/**
 * Waits until a frame has its page's markup. The frame's own load event would wait for every picture.
 * @param {HTMLIFrameElement} frame
 */
export async function openFramedPage(frame) {
  let page = frame.contentDocument;
  while (page?.URL !== frame.src || page.readyState === "loading") {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    page = frame.contentDocument;
  }
  loadPicturesAsTheyNear(page);
  const numbered = [...page.querySelectorAll("[data-clipwell-node]")];
  return { page, elements: new Map(numbered.map((element) => [nodeOf(element), element])) };
}

/** @param {Element} element */
export function nodeOf(element) {
  return Number(element.getAttribute("data-clipwell-node"));
}

/** @param {Element} element */
export function hasNode(element) {
  return element.hasAttribute("data-clipwell-node");
}

/** @param {Document} page */
function loadPicturesAsTheyNear(page) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        target.setAttribute("src", target.getAttribute("data-clipwell-src") ?? "");
        observer.unobserve(target);
      }
    },
    { root: page, rootMargin: "150%", scrollMargin: "150%" },
  );
  for (const image of page.querySelectorAll("img[data-clipwell-src]")) observer.observe(image);
}
