// @ts-check
// A panel that opens beside its button, above all else.

const GAP = 6;

/**
 * Makes a button open a popover below itself, or wherever else it fits into the window.
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} popover
 */
export function attachPopover(button, popover) {
  button.popoverTargetElement = popover;
  popover.addEventListener("beforetoggle", () => {
    // It has a size only once it is open. A frame is asked for, so that it is placed before it is drawn.
    requestAnimationFrame(() => {
      const { right, bottom } = button.getBoundingClientRect();
      const left = Math.min(right, innerWidth - GAP) - popover.offsetWidth;
      const top = Math.min(bottom + GAP, innerHeight - GAP - popover.offsetHeight);
      popover.style.left = `${Math.max(left, GAP)}px`;
      popover.style.top = `${Math.max(top, GAP)}px`;
    });
  });
}
