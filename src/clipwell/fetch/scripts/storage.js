// @ts-check
// Carrying a site's storage from one tab to another. Some sites keep their login there.

const RESTORED = "clipwell restored";

/** @typedef {Record<string, string>} Items Each name starts with its area, as in "localStorage:token". */

const AREAS = /** @type {const} */ (["localStorage", "sessionStorage"]);

/**
 * Runs before a page's scripts. It does so once for an origin, since the page may then change or remove items.
 * @param {Record<string, Items>} itemsByOrigin
 */
export function restoreStorage(itemsByOrigin) {
  const items = itemsByOrigin[location.origin];
  if (!items || sessionStorage.getItem(RESTORED)) return;
  sessionStorage.setItem(RESTORED, "yes");
  for (const [name, value] of Object.entries(items)) {
    const area = AREAS.find((each) => name.startsWith(`${each}:`));
    if (area) window[area].setItem(name.slice(area.length + 1), value);
  }
}

/** @returns {Record<string, Items>} */
export function readStorage() {
  const entries = AREAS.flatMap((area) =>
    Object.entries(window[area])
      .filter(([name]) => name !== RESTORED)
      .map(([name, value]) => [`${area}:${name}`, value]),
  );
  return { [location.origin]: Object.fromEntries(entries) };
}
