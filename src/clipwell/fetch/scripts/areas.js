// For each element in document order, the area of its picture, or of the text directly in it.
() => {
  const range = document.createRange();
  const area = (rectangles) => [...rectangles].reduce((sum, each) => sum + each.width * each.height, 0);
  return [...document.querySelectorAll("*")].map((element) => {
    if (element.matches("img, video, canvas, svg, iframe")) return area(element.getClientRects());
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    return texts.reduce((sum, text) => (range.selectNode(text), sum + area(range.getClientRects())), 0);
  });
}
