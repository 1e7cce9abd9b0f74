import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** A small phone, a usual one either way up, a laptop under its browser's bars, and a desktop. */
export const SCREENS = [
  { width: 360, height: 640, touch: true },
  { width: 390, height: 844, touch: true },
  { width: 844, height: 390, touch: true },
  { width: 1280, height: 600, touch: false },
  { width: 1440, height: 900, touch: false },
];

/** Each screen at 100% and at 130% text: its name, the options for `test.use`, and the game's settings. */
export const SETUPS = SCREENS.flatMap(({ touch, ...viewport }) =>
  Object.entries({ normal: 100, largest: 130 }).map(([textSize, percent]) => ({
    name: `${viewport.width}x${viewport.height} at ${percent}%`,
    options: { viewport, hasTouch: touch, isMobile: touch },
    settings: { textSize },
  })),
);

/** Runs in the page. Each canvas keeps a list of the words and solid shapes on it, which follow it into any other. */
function recordPainting() {
  const brush = CanvasRenderingContext2D.prototype;
  const marksOf = (canvas) => {
    canvas.marks ??= [];
    return canvas.marks;
  };
  const moved = (matrix, { left, top, right, bottom }) => {
    const [from, to] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((at) => at.matrixTransform(matrix));
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  };
  const before = (name, listener) => {
    const original = brush[name];
    brush[name] = function (...given) {
      listener(this, ...given);
      return original.apply(this, given);
    };
  };
  before("fillText", (context, text, x, y, maxWidth = Number.POSITIVE_INFINITY) => {
    const { width, actualBoundingBoxAscent: rise, actualBoundingBoxDescent: drop } = context.measureText(text);
    const span = Math.min(width, maxWidth);
    const left = x - span * ({ center: 0.5, right: 1 }[context.textAlign] ?? 0);
    const matrix = context.getTransform();
    const box = moved(matrix, { left, top: y - rise, right: left + span, bottom: y + drop });
    const { canvas } = context;
    const isCut = box.left < -1 || box.top < -1 || box.right > canvas.width + 1 || box.bottom > canvas.height + 1;
    const size = Number(context.font.match(/([\d.]+)px/)[1]) * matrix.a;
    if (text.trim()) marksOf(canvas).push({ text, box, size, isCut, isSqueezed: span < width * 0.88 });
  });
  before("beginPath", (context) => Object.assign(context, { shape: null }));
  before("roundRect", (context, x, y, width, height) => {
    context.shape = moved(context.getTransform(), { left: x, top: y, right: x + width, bottom: y + height });
  });
  before("fill", ({ shape, fillStyle, canvas }) => {
    if (shape && (/^#/.test(fillStyle) || /0\.[6-9]\d*\)$/.test(fillStyle))) marksOf(canvas).push({ box: shape });
  });
  before("clearRect", ({ canvas }) => Object.assign(canvas, { marks: [] }));
  before("drawImage", (context, source, ...numbers) => {
    if (!source.marks || context.globalAlpha < 0.5) return;
    const [sx, sy, sw, sh] = numbers.length === 8 ? numbers : [0, 0, source.width, source.height];
    const [x, y, width = sw, height = sh] = numbers.length === 8 ? numbers.slice(4) : numbers;
    const matrix = context
      .getTransform()
      .translate(x, y)
      .scale(width / sw, height / sh)
      .translate(-sx, -sy);
    const copies = source.marks.map((mark) => ({ ...mark, box: moved(matrix, mark.box), size: mark.size * matrix.a }));
    marksOf(context.canvas).push(...copies);
  });
  const { set, ...rest } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...rest,
    set(width) {
      this.marks = [];
      set.call(this, width);
    },
  });
}

/** Runs in the page. Lists each run of words, in the DOM or on a canvas, that cannot be read, and counts them all. */
function findFaults(fixed) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const styleOf = (element) => getComputedStyle(element);
  const lineOf = (element) => (element ? [element, ...(element === scope ? [] : lineOf(element.parentElement))] : []);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const isOutsideX = (box, room) => box.left < room.left - 1 || box.right > room.right + 1;
  const isOutsideY = (box, room) => box.top < room.top - 1 || box.bottom > room.bottom + 1;
  const isSolid = (element) => {
    const { backgroundColor, backgroundImage, opacity } = styleOf(element);
    const alpha = Number(backgroundColor.match(/(?:rgba\(.*,|\/) *([\d.]+)\)$/)?.[1] ?? 1);
    return opacity !== "0" && (alpha > 0.3 || backgroundImage !== "none" || element.matches("img"));
  };
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineOf(element).some((each) => styleOf(each).clipPath === "inset(50%)");
  const faults = new Set();
  const runs = [];

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const owner = node.parentElement;
    if (!node.data.trim() || !isShown(owner)) continue;
    const size = Number.parseFloat(styleOf(owner).fontSize);
    const range = new Range();
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d’']{2,24}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const isSplit = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
      if (isSplit && word.length < 24) faults.add(`split across lines: ${word}`);
    }
    range.selectNode(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A font's own box is much taller than its letters.
      const box = { left, right, top: top + height / 2 - size * 0.3, bottom: top + height / 2 + size * 0.36 };
      if (right - left > 3) runs.push({ text: node.data, owner, box, size });
    }
  }

  for (const owner of [...scope.querySelectorAll("canvas")].filter(isShown)) {
    const frame = owner.getBoundingClientRect();
    const scale = frame.width / owner.width;
    const marks = (owner.marks ?? []).map(({ box, size, ...mark }) => ({
      ...{ ...mark, owner, size: size * scale },
      box: {
        ...{ left: frame.left + box.left * scale, right: frame.left + box.right * scale },
        ...{ top: frame.top + box.top * scale, bottom: frame.top + box.bottom * scale },
      },
    }));
    for (const [place, mark] of marks.entries()) {
      const later = marks.slice(place + 1).filter(({ box }) => overlap(box, mark.box));
      // The same words again, as on a stack or under ice, hide nothing.
      if (!mark.text || later.some(({ text }) => text === mark.text)) continue;
      if (later.some(({ text }) => !text)) faults.add(`covered on its canvas: ${mark.text}`);
      if (mark.isCut || /…$/.test(mark.text)) faults.add(`cut short: ${mark.text}`);
      if (mark.isSqueezed) faults.add(`squeezed: ${mark.text}`);
      runs.push(mark);
    }
  }

  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
  const page = { left: 0, right: document.documentElement.clientWidth, top: 0, bottom: innerHeight };
  const inSight = runs.filter(({ text, owner, box, size }) => {
    if (size < 9) faults.add(`too small: ${text}`);
    let [scrollsY, isAway] = [false, isOutsideY(box, page)];
    const mayScroll = !fixed || !owner.closest(fixed) || owner.closest("dialog");
    for (const each of lineOf(owner).filter((element) => element !== document.body)) {
      const [{ overflowX, overflowY, display, borderTopWidth }, room] = [styleOf(each), each.getBoundingClientRect()];
      const isBox = display !== "inline" && (overflowX !== "visible" || isSolid(each) || borderTopWidth !== "0px");
      scrollsY ||= overflowY === "auto" && mayScroll;
      const [isOutX, isOutY] = [isOutsideX(box, room), isOutsideY(box, room)];
      if (isBox && (isOutX || (isOutY && !scrollsY))) faults.add(`outside its box: ${text}`);
      isAway ||= isBox && (isOutX || isOutY);
    }
    if (isOutsideX(box, page)) faults.add(`off the screen: ${text}`);
    return !isAway;
  });
  for (const [place, { text, owner, box }] of inSight.entries()) {
    for (const x of [box.left + 2, (box.left + box.right) / 2, box.right - 2]) {
      const under = document.elementsFromPoint(x, (box.top + box.bottom) / 2);
      const over = under.slice(
        0,
        Math.max(
          0,
          under.findIndex((each) => each.contains(owner)),
        ),
      );
      const lid = over.find((each) => !owner.contains(each) && isSolid(each));
      if (lid) faults.add(`covered by .${lid.className}: ${text}`);
    }
    const other = inSight.slice(place + 1).find((run) => overlap(run.box, box));
    if (other) faults.add(`written over "${other.text}": ${text}`);
  }
  document.adoptedStyleSheets = [];
  return { faults: [...faults], texts: runs.map(({ text }) => text) };
}

/** Call this before the page loads, for what is painted to be read. It needs Pixi's canvas renderer. */
export function watchPainting(page) {
  return page.addInitScript(recordPainting);
}

/** What cannot be read on the page or in its top dialog, and all its words. Nothing within `fixed` may need scrolling. */
async function readPage(page, fixed = "") {
  await page.evaluate(() =>
    document.fonts.ready.then(() => new Promise(requestAnimationFrame)).then(() => new Promise(requestAnimationFrame)),
  );
  return page.evaluate(findFaults, fixed);
}

/**
 * Fails, and goes on, if any words are clipped, covered, tiny or split in mid-word. Gives all the words.
 * With WAKE_SHOTS set to a folder, it leaves a screenshot there.
 */
export async function expectLegible(page, name, fixed = "") {
  const { faults, texts } = await readPage(page, fixed);
  const folder = process.env.WAKE_SHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, "-")}.png`) });
  }
  expect.soft(faults, name).toEqual([]);
  expect(texts.length, `${name} has words`).toBeGreaterThan(0);
  return texts;
}
