// Reads the position in a link, so that the loading screen can show it. The full reader is in app/internal/doc,
// and docs/links.md describes the format. This one reads only what it draws, and trusts the checksum for the rest.

/** @typedef {{top: number, left: number, bottom: number, right: number}} Rect bottom and right are exclusive */
/** @typedef {{row: number, col: number}} Cell */
/** @typedef {Rect & Cell} Move a cell, and the piece that it was in */
/** @typedef {{rows: number, cols: number, marked: boolean[]}} Board */
/** @typedef {Board & {mode: string, moves: Move[], over: boolean}} Position */

// Only these four screens show the link's board. The others choose their own boards, or show several.
const format = /^(v1-(edit|explain|play|puzzle)-([1-9]\d?)x([1-9]\d?)-([0-9a-v]+)((?:-[0-9a-z]+)*))-([0-9a-v]{7})$/;

/** @type {(base32: string) => string} */
const toBits = (base32) => base32.replace(/./g, (digit) => parseInt(digit, 32).toString(2).padStart(5, "0"));

/** @type {(text: string) => string} The CRC-32 of the text, in base 32 as at the end of a link. */
function checksum(text) {
  let crc = -1;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ((~crc >>> 0) * 8).toString(32).padStart(7, "0"); // three zero bits fill the last digit
}

/**
 * Reads a list of cell numbers in base 32. Each is written with as many digits as the board's last cell needs.
 * @type {(board: Board, text?: string) => number[]}
 */
function readCells({ marked }, text = "") {
  const digits = (marked.length - 1).toString(32).length;
  return (text.match(new RegExp(`.{${digits}}`, "g")) ?? []).map((cell) => parseInt(cell, 32));
}

/** @type {(board: Board, cells: number[]) => {moves: Move[], over: boolean} | null} Null if a move is illegal. */
function play({ rows, cols, marked }, cells) {
  const wall = marked.map(() => false);
  const moves = [];
  for (const cell of cells) {
    if (!(cell in marked) || marked[cell] || wall[cell]) return null;
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    /** @type {(step: number, room: number) => number} Grows one arm of the wall, and returns its length. */
    const grow = (step, room) => {
      let length = 0;
      while (length < room && !wall[cell + (length + 1) * step]) {
        length++;
        wall[cell + length * step] = true;
      }
      return length;
    };
    wall[cell] = true;
    const [top, bottom] = [row - grow(-cols, row), row + 1 + grow(cols, rows - row - 1)];
    const [left, right] = [col - grow(-1, col), col + 1 + grow(1, cols - col - 1)];
    moves.push({ row, col, top, left, bottom, right });
  }
  return { moves, over: marked.every((isMarked, cell) => isMarked || wall[cell]) };
}

/** @type {(fragment: string) => Position | null} */
export function readLink(fragment) {
  const bare = fragment.toLowerCase().split(/[^0-9a-z-]/)[0]; // drop whatever a tracker or a chat app has appended
  const [, body, mode, height, width, cellText, fieldText, sum] = bare.replace(/-+$/, "").match(format) ?? [];
  if (!body || checksum(body) !== sum) return null;
  const [rows, cols] = [Number(height), Number(width)];
  const board = { rows, cols, marked: [...toBits(cellText).slice(0, rows * cols)].map((bit) => bit === "1") };
  /** @type {(letter: string) => string | undefined} */
  const field = (letter) => fieldText.match(`-${letter}([^-]*)`)?.[1];

  const moves = readCells(board, field("m"));
  // Edit shows the board before any move. So does a daily puzzle, as the sender's moves would give its answer away.
  const isDaily = Number(field("d")) > 0;
  const shown = mode === "edit" || isDaily ? 0 : Number(field("p") ?? moves.length);
  const game = play(board, moves.slice(0, shown));
  return game && { mode, ...board, ...game };
}
