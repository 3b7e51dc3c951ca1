// @ts-check
// Hiding elements of the page, so that they can be brought back exactly as they were.

export const HIDDEN = "display:none!important";

export class HiddenElements {
  /** @type {Map<HTMLElement, string | null>} The style attribute that each had. */
  #styles = new Map();

  /**
   * Hides these elements, and shows again all others that were hidden. Returns whether that changed anything.
   * @param {HTMLElement[]} elements
   */
  set(elements) {
    const shown = [...this.#styles].filter(([element]) => !elements.includes(element));
    const hidden = elements.filter((element) => !this.#styles.has(element));
    for (const [element, style] of shown) {
      element.style.cssText = style ?? ""; // a page's policy may forbid styles that come by attribute
      element.setAttribute("style", style ?? "");
      if (style === null) element.removeAttribute("style");
      this.#styles.delete(element);
    }
    for (const element of hidden) {
      this.#styles.set(element, element.getAttribute("style"));
      element.style.cssText += HIDDEN;
    }
    return shown.length + hidden.length > 0;
  }
}
