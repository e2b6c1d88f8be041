// Shows the link's position on the loading screen, in the place where the program will draw the board. It uses the same
// layers and shapes as app/internal/scene, so the same styles apply. It never shows an answer.
import { readLink } from "./link.js";
import { find } from "./site.js";

/** @import { Cell, Move, Position } from "./link.js" */

const unit = 20; // the side of a cell in the drawing's coordinates
const tile = "m4 1h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3z";
const cross = "m7.6 7.6l4.8 4.8m0-4.8l-4.8 4.8";
const hubs = ["m3.4 10a6.6 6.6 0 1 0 13.2 0a6.6 6.6 0 1 0-13.2 0z", "m5 3.4h10l1.6 1.6v10l-1.6 1.6h-10l-1.6-1.6v-10z"];

/** @type {(name: string, attributes: object, ...children: (Node | string)[]) => SVGElement} */
function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** @type {(name: string, data: string) => SVGElement} */
const path = (name, data) => svg("path", { "data-layer": name, d: data });
/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];

/** @type {(shape: string, cells: Cell[]) => string} */
const shapes = (shape, cells) => cells.map(({ row, col }) => `M${col * unit} ${row * unit}${shape}`).join("");

/** @type {(move: Move, cell: Cell) => boolean} */
function wallCovers(move, { row, col }) {
  if (row === move.row) return move.left <= col && col < move.right;
  return col === move.col && move.top <= row && row < move.bottom;
}

/** @type {(move: Move, ply: number, isLast: boolean, numbered: boolean) => SVGElement} */
function drawWall(move, ply, isLast, numbered) {
  const [x, y] = [(move.col + 0.5) * unit, (move.row + 0.5) * unit];
  /** @param {number} cells */
  const arm = (cells) => cells * unit + Math.sign(cells) * 5;
  const down = `M${x} ${y + arm(move.top - move.row)}V${y + arm(move.bottom - 1 - move.row)}`;
  const across = `M${x + arm(move.left - move.col)} ${y}H${x + arm(move.right - 1 - move.col)}`;
  return svg(
    "g",
    { "data-layer": isLast ? "last-wall" : "wall", "data-side": ply % 2 },
    path("bar", down + across),
    path("hub", shapes(hubs[ply % 2], [move])),
    svg("text", { "data-layer": "moves", x, y: y + 3 }, numbered ? `${ply + 1}` : ""),
  );
}

/** @type {(position: Position, cellSize: number) => SVGElement} */
function drawBoard({ rows, cols, marked, moves }, cellSize) {
  /** @type {(isMarked: boolean, isWall: boolean) => Cell[]} */
  const cells = (isMarked, isWall) =>
    upTo(rows * cols)
      .filter((i) => marked[i] === isMarked)
      .map((i) => ({ row: Math.floor(i / cols), col: i % cols }))
      .filter((cell) => moves.some((move) => wallCovers(move, cell)) === isWall);
  const size = { viewBox: `0 0 ${cols * unit} ${rows * unit}`, width: cols * cellSize, height: rows * cellSize };
  return svg(
    "svg",
    { ...size, "data-drawing": 0 },
    path("tile", shapes(tile, cells(false, false))),
    path("mark", shapes(cross, cells(true, false))),
    ...moves.map((move, ply) => drawWall(move, ply, ply === moves.length - 1, cellSize >= 20)),
    path("buried", shapes(cross, cells(true, true))),
  );
}

/** @type {(count: number, cellSize: number, gutter: number, vertical: boolean) => SVGElement} */
function drawRuler(count, cellSize, gutter, vertical) {
  const font = Math.floor(gutter * 0.55);
  let every = 1;
  if (2 * cellSize < 3 * font) every = 5;
  if (3 * cellSize < 2 * font) every = 10;
  const [width, height] = vertical ? [gutter, count * cellSize] : [count * cellSize, gutter];
  /** @param {number} middle */
  const place = (middle) => (vertical ? { x: gutter / 2 - 1, y: middle + font * 0.4 } : { x: middle, y: gutter * 0.7 });
  const numbers = upTo(count + 1).filter((n) => n === 1 || (n > 0 && n % every === 0));
  const texts = numbers.map((n) => svg("text", place((n - 0.5) * cellSize), `${n}`));
  return svg("svg", { width, height, "font-size": font, "data-ruler": true }, ...texts);
}

/**
 * Sizes the cells as Viewport in app/internal/ui/board does.
 * @param {Element} stage
 * @param {Position} position
 */
function draw(stage, position) {
  const { rows, cols } = position;
  const columnRuler = find(stage, ".columns", HTMLElement);
  const rowRuler = find(stage, ".rows", HTMLElement);
  const preview = find(stage, "#preview", HTMLElement);
  // The old drawing is removed before the stage is measured. If the styles have failed to load, the stage takes the
  // size of its content, and each drawing would change the size of the next.
  for (const part of [columnRuler, rowRuler, preview]) part.replaceChildren();
  const { clientWidth: width, clientHeight: height } = stage;
  const side = Math.min(width, height);
  const ruled = position.mode !== "puzzle" || Math.max(rows, cols) > 12;
  const [gutter, margin] = [ruled ? Math.max(Math.floor(side / 26), 18) : 0, Math.floor(side / 36)];
  const around = margin + Math.max(gutter, margin);
  const fitting = Math.min((width - around) / cols, (height - around) / rows, (side - around) / 4);
  const cellSize = Math.max(Math.floor(fitting), 2);
  if (ruled) {
    columnRuler.append(drawRuler(cols, cellSize, gutter, false));
    rowRuler.append(drawRuler(rows, cellSize, gutter, true));
  }
  preview.append(drawBoard(position, cellSize));
}

/** @type {ResizeObserver | undefined} */
let observer;

/**
 * Shows the position in the address, or else the picture of the rules.
 * @param {Element} shell
 */
export function showPreview(shell) {
  /** @param {string} selector */
  const part = (selector) => find(shell, selector, HTMLElement);
  const [plain, page, preview, stage] = [".shell-plain", ".page", "#preview", ".stage"].map(part);
  const position = readLink(location.hash.slice(1));
  plain.hidden = Boolean(position);
  page.hidden = !position;
  (position ? part(".buttons") : plain).append(part(".shell-status"));
  observer?.disconnect();
  preview.replaceChildren();
  delete preview.dataset.rows;
  delete preview.dataset.cols;
  if (!position) return;

  page.dataset.mode = position.mode;
  part("[data-over=true]").hidden = !position.over;
  part("[data-over=false]").hidden = position.over;
  part("[data-puzzle=true]").hidden = position.mode !== "puzzle";
  part("[data-puzzle=false]").hidden = position.mode === "puzzle";
  // The observer is first called just before the next paint, when the styles have arrived.
  observer = new ResizeObserver(() => {
    draw(stage, position);
    Object.assign(preview.dataset, { rows: position.rows, cols: position.cols });
  });
  observer.observe(stage);
}
