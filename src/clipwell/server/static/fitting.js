// @ts-check
// Showing a page that is wider than the screen whole, as a phone's browser does.

// Past this, text would be too small to aim at. The page then scrolls sideways.
const WIDEST = 1280;
// A page that sticks out by less has a stray wide element, and is laid out for the screen.
const TOLERANCE = 1.1;

/**
 * Gives a frame the width that its page needs, and scales it down to the room that there is.
 * @param {HTMLElement} sheet It holds the frame and whatever lies over that, and fills its parent.
 * @param {HTMLIFrameElement} frame
 */
export function fitToWidth(sheet, frame) {
  sheet.removeAttribute("style");
  const room = sheet.clientWidth;
  const needed = Math.min(frame.contentDocument?.documentElement.scrollWidth ?? 0, WIDEST);
  if (needed <= room * TOLERANCE) return;
  const scale = room / needed;
  sheet.style.width = `${needed}px`;
  sheet.style.height = `${100 / scale}%`;
  sheet.style.transform = `scale(${scale})`;
}
