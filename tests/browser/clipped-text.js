// Every text on the top layer that is cut off, lies off the screen, or is broken inside a word.
() => {
  const faults = [];
  const layer = [...document.querySelectorAll("dialog")].pop() ?? document.querySelector("main");
  const SLACK = 1.5;

  function isCut(box, element) {
    // Glyphs are lower than the box of their line, which may overlap its neighbours.
    const [top, bottom] = [box.top + box.height / 5, box.bottom - box.height / 5];
    for (let around = element; around; around = around.parentElement) {
      const { overflowY, borderTopWidth, display } = getComputedStyle(around);
      if (around.matches(".scroller, .paper")) return box.left < 0 || box.right > innerWidth;
      if (display === "inline" || (overflowY === "visible" && borderTopWidth === "0px")) continue;
      const edge = around.getBoundingClientRect();
      if (box.left < edge.left - SLACK || box.right > edge.right + SLACK) return true;
      if (top < edge.top - SLACK || bottom > edge.bottom + SLACK) return true;
    }
    return box.left < 0 || box.right > innerWidth || top < 0 || bottom > innerHeight;
  }

  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, element] = [texts.currentNode, texts.currentNode.parentElement];
    const isForReaders = element.closest(".unseen, svg, textarea, .command, .hint-card li span");
    if (isForReaders || !element.checkVisibility()) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.some((box) => isCut(box, element))) faults.push(`cut off: ${word}`);
      else if (boxes.length > 1 && word.length < 30) faults.push(`broken: ${word}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of layer.querySelectorAll("input:not([type], [readonly])")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft } = getComputedStyle(field);
    const shown = field.value || field.placeholder;
    ruler.font = `${fontWeight} 100px ${fontFamily}`; // a canvas rounds small letters
    const width = (ruler.measureText(shown).width * Number.parseFloat(fontSize)) / 100;
    const room = field.clientWidth - 2 * Number.parseFloat(paddingLeft);
    if (width > room + 0.5) faults.push(`cut off: ${shown}`);
  }
  return faults;
};
