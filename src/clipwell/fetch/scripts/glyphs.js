// The document's characters that no font has. They all draw as the same box.
() => {
  const canvas = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
  canvas.font = "20px serif";
  const drawn = (character) => {
    canvas.clearRect(0, 0, 24, 24);
    canvas.fillText(character, 2, 20);
    return canvas.getImageData(0, 0, 24, 24).data.join();
  };
  const box = drawn("\u{10FFFD}");
  const characters = new Set(document.body.innerText.match(/[^\0-\xff\s\p{Cf}\p{M}]/gu));
  return [...characters].filter((character) => drawn(character) === box).join("");
}
