import { generate } from '../../engine';
import { allEdges, tidyEdges, withoutEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { seeded } from './boards';

/** A generated puzzle with some of its answer drawn and a few crosses, the same for the same number. */
export function playedBoard(kind, number, { side, share } = {}) {
  const below = seeded(104_729 * number);
  side ??= 5 + below(8);
  share ??= [0, 0, 0.3, 0.6, 1][below(5)];
  const { puzzle, solution } = generate({
    kind,
    rows: side,
    cols: side,
    difficulty: 'easy',
    seed: `picture ${number}`,
  });
  const answer = edgesOfSolution(puzzle, solution);
  const lines = tidyEdges(answer.slice(0, Math.round(share * answer.length)));
  const crosses = withoutEdges(allEdges(puzzle), answer).filter(() => share > 0 && below(8) === 0);
  return { puzzle, solution, marks: { lines, crosses } };
}

/** What a reading must agree on: a Numberlink's pairs may come in any order. */
export const unlabelled = (puzzle) =>
  puzzle?.pairs
    ? { kind: puzzle.kind, rows: puzzle.rows, cols: puzzle.cols, pairs: tidyEdges(puzzle.pairs) }
    : puzzle?.white
      ? {
          kind: puzzle.kind,
          rows: puzzle.rows,
          cols: puzzle.cols,
          white: puzzle.white.toSorted((a, b) => a - b),
          black: puzzle.black.toSorted((a, b) => a - b),
        }
      : puzzle;

const PALETTE = 'f00 080 13f ee0 f80 0ff f0c a22 808 fff 99b 0f0 a85 32b 088 f7e'
  .split(' ')
  .map((hex) => `#${hex}`);
const THEMES = [
  { page: '#000', paper: '#000', rule: '#7b7b3e', text: '#fff' },
  { page: '#14161f', paper: '#1f2330', rule: '#3b4260', text: '#dde' },
  { page: '#f4f1ea', paper: '#fffdf7', rule: '#c9c2b2', text: '#222' },
];

/** A phone's screen with a game of coloured dots, for `paintDots`. */
export function dotsScene(number, options) {
  const below = seeded(31 * number);
  const { puzzle, solution, marks } = playedBoard('numberlink', number, options);
  const theme = THEMES[number % THEMES.length];
  const colours = PALETTE.filter((colour) => colour !== '#fff' || theme.text !== '#222');
  const drawn = new Set(marks.lines.map(String));
  const pipes = solution.map((path) =>
    path
      .slice(1)
      .map((cell, step) => tidyEdges([[path[step], cell]])[0])
      .filter((edge) => drawn.has(String(edge))),
  );
  const width = [390, 720, 1080][below(3)];
  return {
    puzzle,
    marks: { lines: marks.lines, crosses: [] },
    pipes,
    theme,
    colours,
    width,
    dot: [0.3, 0.35, 0.38][below(3)],
    pipe: [0.2, 0.33][below(2)],
    hasLetters: below(4) === 0,
  };
}

/** Runs in a page. */
export function paintDots({
  puzzle: { rows, cols, pairs },
  pipes,
  theme,
  colours,
  width,
  dot,
  pipe,
  hasLetters,
  wall,
}) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: 2 * width });
  const pen = canvas.getContext('2d');
  const [left, top, cell] = [0.02 * width, 0.45 * width, (0.96 * width) / cols];
  const centreOf = (index) => [
    left + ((index % cols) + 0.5) * cell,
    top + (Math.floor(index / cols) + 0.5) * cell,
  ];
  const fill = (fillStyle, ...box) => Object.assign(pen, { fillStyle }).fillRect(...box);
  const write = (text, fillStyle, size, x, y) =>
    Object.assign(pen, {
      fillStyle,
      font: `${size}px sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    }).fillText(text, x, y);
  fill(theme.page, 0, 0, width, 2 * width);
  fill(theme.paper, left, top, cols * cell, rows * cell);
  write(
    'level 12    moves: 0    best: -    pipe: 0%',
    theme.text,
    0.045 * width,
    width / 2,
    top - 0.035 * width,
  );
  fill('#2a7de1', 0.05 * width, 1.8 * width, 0.9 * width, 0.14 * width);
  write('INSTALL NOW', '#fff', 0.08 * width, width / 2, 1.87 * width);
  pen.globalAlpha = 0.2;
  pipes.forEach((edges, pair) => {
    for (const [x, y] of [...new Set(edges.flat())].map(centreOf))
      fill(colours[pair], x - cell / 2, y - cell / 2, cell, cell);
  });
  pen.globalAlpha = 1;
  const thickness = Math.max(1, width / 400);
  for (let line = 0; line <= cols; line++)
    fill(theme.rule, left + line * cell - thickness / 2, top, thickness, rows * cell);
  for (let line = 0; line <= rows; line++)
    fill(theme.rule, left, top + line * cell - thickness / 2, cols * cell, thickness);
  if (wall) fill(theme.text, left + (2 - wall / 2) * cell, top + 2 * cell, wall * cell, cell);
  pairs.forEach((ends, pair) => {
    Object.assign(pen, {
      strokeStyle: colours[pair],
      lineWidth: pipe * cell,
      lineCap: 'round',
    }).beginPath();
    for (const [from, to] of pipes[pair]) {
      pen.moveTo(...centreOf(from));
      pen.lineTo(...centreOf(to));
    }
    pen.stroke();
    for (const centre of ends.map(centreOf)) {
      pen.beginPath();
      pen.arc(...centre, dot * cell, 0, 7);
      Object.assign(pen, { fillStyle: colours[pair] }).fill();
      if (hasLetters) write(String.fromCharCode(65 + pair), '#000', dot * cell, ...centre);
    }
  });
  return canvas.toDataURL().split(',')[1];
}

/** A page that shows a picture as if it lay on a table and had been photographed from the front. */
export const slanted = (file) => `<body style="margin: 0; background: #8a7560; perspective: 900px">
  <div style="position: relative; width: 640px; margin: 90px auto; transform: rotateX(28deg) rotateZ(9deg)">
    <img style="display: block; width: 100%; filter: brightness(0.85) sepia(0.3)" src="data:image/png;base64,${file.toString('base64')}">
  </div>`;

/** Runs in a page: a Pearl on a canvas, in the style of Tatham's, which `game` draws on or replaces. */
function playPearlOnCanvas(first, isDark) {
  const canvas = document.querySelector('canvas');
  const pen = canvas.getContext('2d');
  const [paper, ink] = isDark ? ['#181818', '#eeeeee'] : ['#dddddd', '#000000'];
  let [puzzle, lines] = [first, []];
  const cell = () => 440 / puzzle.cols;
  const centreOf = (index) => [
    20 + ((index % puzzle.cols) + 0.5) * cell(),
    20 + (Math.floor(index / puzzle.cols) + 0.5) * cell(),
  ];
  function stroke(strokeStyle, lineWidth, from, to) {
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: 'square' }).beginPath();
    pen.moveTo(...from);
    pen.lineTo(...to);
    pen.stroke();
  }
  function paint() {
    Object.assign(pen, { fillStyle: paper }).fillRect(0, 0, 480, 480);
    for (let line = 0; line <= puzzle.cols; line++) {
      const at = 20 + line * cell();
      stroke('#666', 1, [at, 20], [at, 460]);
      stroke('#666', 1, [20, at], [460, at]);
    }
    for (const [from, to] of lines) stroke(ink, 0.2 * cell(), centreOf(from), centreOf(to));
    for (const index of [...puzzle.white, ...puzzle.black]) {
      const fillStyle = puzzle.black.includes(index) ? ink : isDark ? paper : '#fff';
      Object.assign(pen, { fillStyle, strokeStyle: ink, lineWidth: 1.5 }).beginPath();
      pen.arc(...centreOf(index), 0.27 * cell(), 0, 7);
      pen.fill();
      pen.stroke();
    }
  }
  window.game = {
    draw: (edge) => paint(lines.push(edge)),
    load: (next) => paint(([puzzle, lines] = [next, []])),
  };
  paint();
}

export const canvasPearlPage = (puzzle, isDark = false) =>
  `<!doctype html><html lang="en"><title>Pearl</title><body style="margin: 20px; background: ${isDark ? '#181818' : '#fff'}">
  <canvas width="480" height="480"></canvas>
  <script>(${playPearlOnCanvas})(${JSON.stringify(puzzle)}, ${isDark})</script>`;

/** Roughly where the corners of a pzpr board 740 pixels wide then are, as shares of the picture. */
export const SLANTED_CORNERS = [
  [0.338, 0.199],
  [0.729, 0.267],
  [0.727, 0.693],
  [0.204, 0.621],
].map(([x, y]) => ({ x, y }));
