// Shows the link's position on the loading screen, where the program's board will stand. It has
// the layers and shapes of app/internal/scene, so the same styles apply. It never shows an answer.
(() => {
  const unit = 20; // the side of a cell in the drawing's coordinates
  const square = "h20v20h-20z";
  const cross = "m6.5 6.5l7 7m0-7l-7 7";
  const ring = "m3.8 10a6.2 6.2 0 1 0 12.4 0a6.2 6.2 0 1 0-12.4 0z";

  /** @type {(name: string, attributes: object, ...children: (Node | number)[]) => SVGElement} */
  function svg(name, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.append(...children);
    return element;
  }

  /** @type {(name: string, parts: string[], attributes?: object) => SVGElement} */
  const path = (name, parts, attributes) => svg("path", { "data-layer": name, d: parts.join(""), ...attributes });
  /** @type {(count: number) => number[]} */
  const upTo = (count) => [...Array(count).keys()];

  /** @type {(move: Move, armTrim: number, stubTrim: number) => string} A stub is an arm that stays in the move's cell. */
  function wall({ row, col, top, left, bottom, right }, armTrim, stubTrim) {
    const from = `M${(col + 0.5) * unit} ${(row + 0.5) * unit}`;
    const arm = (axis, edge, inwards, isStub) => from + axis + (edge * unit + inwards * (isStub ? stubTrim : armTrim));
    return [
      arm("V", top, 1, top === row),
      arm("V", bottom, -1, bottom === row + 1),
      arm("H", left, 1, left === col),
      arm("H", right, -1, right === col + 1),
    ].join("");
  }

  /** @type {(position: Position, cellSize: number) => SVGElement} */
  function drawBoard({ rows, cols, marked, moves }, cellSize) {
    const corner = ({ row, col }) => `M${col * unit} ${row * unit}`;
    const shapes = (shape, cells) => cells.map((cell) => corner(cell) + shape);
    const walls = (some, armTrim, stubTrim) => some.map((move) => wall(move, armTrim, stubTrim));
    const movesOf = (side) => moves.filter((_, i) => i % 2 === side);
    const isWall = ({ row, col }) =>
      moves.some((m) =>
        row === m.row ? m.left <= col && col < m.right : col === m.col && m.top <= row && row < m.bottom,
      );
    const marks = upTo(rows * cols).flatMap((i) => (marked[i] ? { row: Math.floor(i / cols), col: i % cols } : []));
    const openMarks = marks.filter((cell) => !isWall(cell));
    const number = (move) =>
      svg("text", { x: (move.col + 0.5) * unit, y: move.row * unit + 13 }, moves.indexOf(move) + 1);
    const numbers = (side) =>
      svg("g", { "data-layer": `moves-${side}` }, ...(cellSize < 20 ? [] : movesOf(side).map(number)));
    const [width, height, line] = [
      cols * unit,
      rows * unit,
      (unit * Math.max(Math.floor(cellSize / 80), 1)) / cellSize,
    ];
    const grid = [
      ...upTo(rows + 1).map((i) => `M0 ${i * unit}H${width}`),
      ...upTo(cols + 1).map((i) => `M${i * unit} 0V${height}`),
    ];
    return svg(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        width: cols * cellSize,
        height: rows * cellSize,
        "data-tiny": cellSize < 13,
      },
      path("ground", [`M0 0H${width}V${height}H0z`]),
      svg("g", { "data-layer": "shade" }, svg("path", { d: shapes(square, openMarks).join("") })),
      path("grid", grid, { "stroke-width": line, transform: `translate(${-line / 2} ${-line / 2})` }),
      svg(
        "g",
        { "data-layer": "wall" },
        path("bed", walls(moves, 0, 0)),
        path("body", walls(moves, 0, 2)),
        path("hollow", walls(movesOf(1), 1, 3)),
      ),
      path("mark", shapes(cross, openMarks)),
      path("walled-mark", shapes(cross, marks.filter(isWall))),
      numbers(0),
      numbers(1),
      path("ring", shapes(ring, moves.slice(-1)), { "data-side": (moves.length + 1) % 2 }),
    );
  }

  /** @type {(count: number, cellSize: number, gutter: number, vertical: boolean) => SVGElement} */
  function drawRuler(count, cellSize, gutter, vertical) {
    const font = Math.floor(gutter * 0.55);
    const every = 3 * cellSize < 2 * font ? 10 : 2 * cellSize < 3 * font ? 5 : 1;
    const [width, height] = vertical ? [gutter, count * cellSize] : [count * cellSize, gutter];
    const place = (middle) =>
      vertical ? { x: gutter / 2 - 1, y: middle + font * 0.4 } : { x: middle, y: gutter * 0.7 };
    const numbers = upTo(count + 1).filter((n) => n === 1 || (n > 0 && n % every === 0));
    const texts = numbers.map((n) => svg("text", place((n - 0.5) * cellSize), n));
    return svg("svg", { width, height, "font-size": font, "data-ruler": true }, ...texts);
  }

  /**
   * Sizes the cells as Viewport in app/internal/ui/board does.
   * @param {Element} stage
   * @param {Position} position
   */
  function draw(stage, position) {
    const { rows, cols } = position;
    const [columnRuler, rowRuler, preview] = [".columns", ".rows", "#preview"].map((s) => stage.querySelector(s));
    // If the styles have failed to load, the last drawing would size the stage, and so the next.
    for (const part of [columnRuler, rowRuler, preview]) part.replaceChildren();
    const { clientWidth: width, clientHeight: height } = stage;
    const gutter = Math.max(Math.floor(Math.min(width, height) / 24), 20);
    const largest = Math.max(104, Math.min(width, height) / 5);
    const cellSize = Math.max(
      Math.floor(Math.min((width - gutter - 4) / cols, (height - gutter - 4) / rows, largest)),
      2,
    );
    columnRuler.append(drawRuler(cols, cellSize, gutter, false));
    rowRuler.append(drawRuler(rows, cellSize, gutter, true));
    preview.append(drawBoard(position, cellSize));
  }

  /** @type {ResizeObserver | undefined} */
  let observer;

  /** @param {Element} shell the loading screen, which then has the address's position, or else the picture of the rules */
  window.wallgame.showPreview = (shell) => {
    const position = window.wallgame.readLink(location.hash.slice(1));
    const [plain, page, preview, stage] = [".shell-plain", ".page", "#preview", ".stage"].map((s) =>
      shell.querySelector(s),
    );
    plain.hidden = Boolean(position);
    page.hidden = !position;
    (position ? page.querySelector(".status") : plain).append(shell.querySelector(".shell-status"));
    observer?.disconnect();
    preview.replaceChildren();
    delete preview.dataset.rows;
    delete preview.dataset.cols;
    if (!position) return;

    page.dataset.mode = position.mode;
    const turn = position.over ? "over" : ["first", "second"][position.moves.length % 2];
    for (const question of page.querySelectorAll("[data-turn]")) question.hidden = question.dataset.turn !== turn;
    // The observer is first called just before the next paint, when the styles have arrived.
    observer = new ResizeObserver(() => {
      draw(stage, position);
      Object.assign(preview.dataset, { rows: position.rows, cols: position.cols });
    });
    observer.observe(stage);
  };
})();
