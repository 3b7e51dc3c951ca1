// Scrolls one step, and says whether there is more to wait for.
async () => {
  const measure = () => [document.querySelectorAll("*").length, scrollers.map((each) => each.scrollTop)].join();
  // Some pages scroll an inner box, not the window.
  const boxes = [...document.querySelectorAll("body, body > *, body > * > *, main, [role=main]")].filter(
    (each) => each.clientHeight > innerHeight / 2 && each.scrollHeight > each.clientHeight,
  );
  const scrollers = [document.scrollingElement, ...boxes].filter(Boolean);
  const before = measure();
  for (const each of scrollers) each.scrollBy({ top: innerHeight, behavior: "instant" });
  const moved = measure() !== before;
  await new Promise((done) => setTimeout(done, moved ? 50 : 200));
  // A page that has nothing to show yet gets its first seconds.
  const blank = document.body?.innerText.trim().length < 30 && performance.now() < 5000;
  return measure() !== before || blank;
}
