import { allCells, directionOf, hasEdge, type Cell } from '../engine/doors/core';
import type { Names, StandIn } from './stand-in';

const PIECES = {
  right: 'pieceRight',
  down: 'pieceDown',
  left: 'pieceLeft',
  up: 'pieceUp',
} as const;

/** Built by DOM calls, as the page requires Trusted Types like the real one. */
export function element(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const div = (...classes: (string | false)[]) =>
  element('div', { class: classes.filter(Boolean).join(' ') });

export function renderBoard({ markup, puzzle }: StandIn, names: Names) {
  const cells = allCells(puzzle).map((cell) => element('div', { 'data-cell-idx': String(cell) }));
  const grid = element('div', { class: names.grid, tabindex: '0' }, ...cells);
  grid.style.setProperty(`--${names.rows}`, String(puzzle.rows));
  grid.style.setProperty(`--${names.cols}`, String(puzzle.cols));
  if (markup === 'ember')
    return { grid, cells, board: element('section', { 'data-trail-grid': 'true' }, grid) };
  Object.assign(grid.dataset, { testid: 'interactive-grid', trailGrid: '' });
  grid.dir = 'ltr';
  return {
    grid,
    cells,
    board: element('div', { 'data-testid': 'zip-game-container' }, element('div', {}, grid)),
  };
}

export function renderCell(
  target: HTMLElement,
  cell: Cell,
  line: Cell[],
  page: StandIn,
  names: Names,
) {
  const hashed = page.markup === 'hashed';
  const step = line.indexOf(cell);
  const children = [div(names.face, cell === 0 && names.corner)];

  const number = page.puzzle.numbers.indexOf(cell) + 1;
  if (number > 0) {
    const text = String(number).replace(
      /\d/g,
      (digit) => page.locale?.digits[Number(digit)] ?? digit,
    );
    children.push(
      element(
        'div',
        { class: names.number, ...(hashed && { 'data-cell-content': 'true' }) },
        `\n ${text} `,
      ),
    );
    if (hashed)
      Object.assign(target, {
        role: 'button',
        ariaLabel: `${page.locale?.number ?? 'Number'} ${text}`,
      });
  }
  if (step !== -1) {
    children.push(
      element('div', {
        class: `${names.piece} ${names.dot}`,
        ...(hashed && { 'data-testid': 'filled-cell' }),
      }),
    );
    for (const other of [line[step - 1], line[step + 1]]) {
      if (other === undefined) continue;
      children.push(
        page.filledOnly ? div() : div(names.piece, names[PIECES[directionOf([cell, other])]]),
      );
    }
  }
  if (page.hintArrows?.includes(cell))
    children.push(element('div', { 'data-cell-hint-arrow': '' }));

  target.className = step === -1 ? names.cell : `${names.cell} ${names.filled}`;
  target.replaceChildren(...children, ...renderWalls(cell, page, names));
}

/** Both cells mark an upright wall; only the upper cell marks a level one, with its joints. */
function renderWalls(cell: Cell, { puzzle }: StandIn, names: Names): HTMLElement[] {
  const below = cell + puzzle.cols;
  const walled = (from: Cell, by: number) => hasEdge(puzzle.walls, [from, from + by]);
  const joint = (by: number) => walled(cell, by) || walled(below, by);
  return [
    walled(cell, 1) && div(names.wall, names.wallRight),
    walled(cell, puzzle.cols) &&
      div(names.wall, names.wallDown, joint(-1) && names.jointLeft, joint(1) && names.jointRight),
    walled(cell, -1) && div(names.wall, names.wallLeft),
  ].filter((wall) => wall !== false);
}
