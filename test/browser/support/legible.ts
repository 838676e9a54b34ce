import { expect, test } from "@playwright/test";

/** Runs in the page, and names each piece of text that is clipped, spills from its cell, or runs into another. */
function illegible(): string[] {
  const CELLS = "button, .spot, .receipt, .outlook span, .whose, .stick";
  const root = document.querySelector("dialog[open]") ?? document.body;
  const boxOf = (element) => element.getBoundingClientRect();
  const ancestorsOf = (element) => (element === root ? [root] : [element, ...ancestorsOf(element.parentElement)]);
  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const meet = (a, b) => overlap(a, b, "left", "right") > 1 && overlap(a, b, "top", "bottom") > 1;
  const spans = (a, b) => b.left > a.left - 1 && b.right < a.right + 1;
  const holds = (a, b) => spans(a, b) && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  const isForReaders = (element) => getComputedStyle(element).clipPath === "inset(50%)";

  /** Each line of a text, as high as its capitals. A name that ends in an ellipsis stops there. */
  function linesOf(node) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg, noscript") || ancestorsOf(element).some(isForReaders)) return [];
    const half = 0.36 * Number.parseFloat(getComputedStyle(element).fontSize);
    const ellipsis = ancestorsOf(element).find((each) => getComputedStyle(each).textOverflow === "ellipsis");
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].slice(0, ellipsis && 1).map(({ left, right, y, height }) => ({
      element,
      text: node.data,
      left,
      right: ellipsis ? Math.min(right, boxOf(ellipsis).right) : right,
      top: y + height / 2 - half,
      bottom: y + height / 2 + half,
    }));
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) lines.push(...linesOf(walker.currentNode));
  // Older throws wrap out of sight whole.
  const seen = lines.filter((line) => {
    const strip = line.element.closest(".recent-throws");
    return !strip || meet(line, boxOf(strip));
  });
  const pieces = [...root.querySelectorAll(".spot .chip, .puck, .clock, .avatar, .faces, .lane .dice")]
    .filter((element) => !element.closest(".recent-throws"))
    .map((element) => ({ ...boxOf(element).toJSON(), element, text: element.className }));
  // What scrolls, or stays while the rest does, is a layer of its own. A dealer's button lies on its chip.
  const isLayer = (each) => each.matches(".sheet-body") || getComputedStyle(each).position === "sticky";
  const layerOf = ({ element }) => ancestorsOf(element).find(isLayer);
  const isOwn = (line, piece) => (piece.element.closest(".pile") ?? piece.element).contains(line.element);

  const faults = [];
  for (const [index, line] of seen.entries()) {
    const others = [...seen.slice(index + 1), ...pieces.filter((piece) => !isOwn(line, piece))];
    for (const other of others.filter((each) => layerOf(each) === layerOf(line) && meet(each, line))) {
      faults.push(`"${line.text}" runs into "${other.text}"`);
    }
    const around = ancestorsOf(line.element);
    const inLayer = around.slice(0, around.indexOf(layerOf(line)) >>> 0);
    const frames = inLayer.filter(
      (each) =>
        (each.matches(CELLS) && !line.element.matches(".puck")) || getComputedStyle(each).overflowX !== "visible",
    );
    const frame = frames.find((each) => each.getClientRects().length > 0 && !holds(boxOf(each), line));
    if (frame) faults.push(`"${line.text}" does not fit in ${frame.className || frame.localName}`);
    if (!spans({ left: 0, right: innerWidth }, line)) faults.push(`"${line.text}" is off the screen`);
  }
  return faults;
}

/** Runs in the page, and names each piece of text, drawn by the style sheet or not, that is too faint for WCAG AA. */
function faint(): string[] {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  /** The colour that these make when painted one over another. */
  function painted(colours) {
    canvas.clearRect(0, 0, 1, 1);
    for (canvas.fillStyle of colours) canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].map((part) => part / 255);
  }
  /** The background colours behind an element, lowest first. There are none where only a picture lies behind it. */
  function groundOf(element, style = getComputedStyle(element), above = []) {
    const colours = [style.backgroundColor, ...above];
    if (painted(colours)[3] === 1) return colours;
    const next = element.parentElement;
    return style.backgroundImage === "none" && next ? groundOf(next, undefined, colours) : undefined;
  }
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);

  const faults = [];
  for (const element of (document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest("svg, .unseen")) continue;
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
    for (const part of [null, "::before", "::after"]) {
      const style = getComputedStyle(element, part);
      const text = part ? /^"(.*)"$/.exec(style.content)?.[1] : own.trim();
      const ground = text && groundOf(element, undefined, part ? [style.backgroundColor] : []);
      if (!ground) continue;
      const [dark, light] = [ground, [...ground, style.color]].map((each) => luminance(painted(each)) + 0.05).sort();
      if (light / dark < 4.5) faults.push(`"${text}" has a contrast of ${(light / dark).toFixed(1)}`);
    }
  }
  return faults;
}

export async function faultsInText(page) {
  // A resize is answered in the next frame.
  await page.evaluate(() =>
    document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
  );
  return [...(await page.evaluate(illegible)), ...(await page.evaluate(faint))];
}

/** Leaves a picture of a failure, and lets the test go on. */
export async function expectNone(page, faults: string[], where: string) {
  if (faults.length > 0) await page.screenshot({ path: test.info().outputPath(`${where}.png`), fullPage: true });
  expect.soft(faults, where).toEqual([]);
}
