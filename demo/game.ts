import { cellTowards, distance, hasEdge, type Cell, type Direction } from '../engine/doors/core';
import type { ZipPuzzle } from '../engine/doors/kinds';
import { element, renderBoard, renderCell } from './render';
import type { Names, StandIn } from './stand-in';
import { wallStyles } from './styles';

/** The stand-in page's own script. It plays like the real game: by drag, click or arrow key. */

declare const CONFIG: { page: StandIn; names: Names };
const { page, names } = CONFIG;
const slot = document.querySelector('#board')!;
let cells: HTMLElement[] = [];
let line: Cell[] = [];

function draw(next: Cell[]) {
  line = next;
  cells.forEach((target, cell) => renderCell(target, cell, line, page, names));
  const met = line.filter((cell) => page.puzzle.numbers.includes(cell));
  const solved =
    line.length === cells.length &&
    line.at(-1) === met.at(-1) &&
    met.join() === page.puzzle.numbers.join();
  document.querySelector('#outcome')!.textContent = solved ? 'Solved!' : '';
}

function moveTo(cell: Cell | undefined) {
  const head = line.at(-1) ?? page.puzzle.numbers[0]!;
  if (cell === undefined || cell === line.at(-1)) return;
  if (line.includes(cell)) return draw(line.slice(0, line.indexOf(cell) + 1));
  if (distance(page.puzzle, head, cell) !== 1 || hasEdge(page.puzzle.walls, [head, cell])) return;
  draw([...line.slice(0, -1), head, cell]);
}

function load(puzzle: ZipPuzzle, drawn = puzzle.numbers.slice(0, 1)) {
  page.puzzle = puzzle;
  const rendered = renderBoard(page, names);
  cells = rendered.cells;
  draw(drawn);
  slot.replaceChildren(rendered.board);
  rendered.grid.onpointerdown = rendered.grid.onpointermove = (event) => {
    const under = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>('[data-cell-idx]');
    if (event.buttons === 1 && under) moveTo(Number(under.dataset.cellIdx));
  };
}

addEventListener('keydown', (event) => {
  if (!event.key.startsWith('Arrow') || cells.length === 0) return;
  event.preventDefault();
  const direction = event.key.slice('Arrow'.length).toLowerCase() as Direction;
  moveTo(cellTowards(page.puzzle, line.at(-1) ?? page.puzzle.numbers[0]!, direction));
});
document.querySelector('#undo')!.addEventListener('click', () => moveTo(line.at(-2)));

if (page.gate !== 'start-screen') load(page.puzzle, page.drawn);
if (page.gate) {
  const cover = element('div', { class: 'cover' }, element('button', {}, 'Start game'));
  slot.after(cover);
  cover.onclick = () => {
    cover.classList.add('gone');
    if (page.gate === 'start-screen') load(page.puzzle, page.drawn);
  };
}

const game = {
  load,
  draw,
  line: () => line,
  remove: () => slot.replaceChildren(),
  // Through the CSSOM, so that no mutation gives the arrival away.
  styleWalls() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(wallStyles(names));
    document.adoptedStyleSheets = [sheet];
  },
};
Object.assign(window, { game });
