import { boardOf, CENTRED, DARK, DISC, disc, each, gridOf, pageOf } from './board';

export const byRole = (colours) => (cell) => colours[cell.roles.find((role) => role in colours)];

/** Games whose line is only the colour of its cells. Each gives a cell's colour, or nothing for the page's. */
export const TINTS = {
  'one tint': { colour: byRole({ line: '#bfdbfe' }) },
  'a stronger head': { colour: byRole({ line: '#bbf7d0', head: '#22c55e' }) },
  'a brighter head, in the dark': {
    isDark: true,
    colour: byRole({ blank: '#1f2430', line: '#1e40af', head: '#60a5fa' }),
  },
  'open moves in another hue': { colour: byRole({ line: '#bfdbfe', move: '#dcfce7' }) },
  'open moves in a fainter shade': { colour: byRole({ line: '#60a5fa', move: '#dbeafe' }) },
  'a stronger head, and open moves': {
    colour: byRole({ line: '#bbf7d0', head: '#22c55e', move: '#fef9c3' }),
  },
  'a rainbow': { colour: ({ step }) => step && `hsl(${200 + step * 5} 80% 72%)` },
  'a tail that fades': {
    colour: ({ step }, length) => step && `rgb(37 99 235 / ${0.15 + (0.6 * step) / length})`,
  },
  'one tint, with the next number in a stronger shade': {
    colour: byRole({ line: '#bfdbfe', next: '#60a5fa' }),
  },
  'a first and a last number in colours of their own': {
    colour: (cell) => (cell.step ? '#bfdbfe' : { first: '#bbf7d0', last: '#fecaca' }[cell.end]),
  },
};

export function tintedPage({ colour, isDark }, puzzle, line) {
  const board = boardOf(puzzle, line);
  const head = board.line.at(-1);
  const next = board.cells[puzzle.numbers.find((cell) => !line.includes(cell))];
  const isMove = ({ x, y, step, index }) =>
    head &&
    !step &&
    Math.abs(x - head.x) + Math.abs(y - head.y) === 1 &&
    !puzzle.walls.some((wall) => wall.includes(index) && wall.includes(head.index));
  const cells = each(board.cells, (cell) => {
    const roles = [
      cell.isHead && 'head',
      cell === next && 'next',
      isMove(cell) && 'move',
      cell.step ? 'line' : 'blank',
    ];
    const end = { 1: 'first', [puzzle.numbers.length]: 'last' }[cell.number];
    const ground = colour({ ...cell, roles, end }, line.length) || 'none';
    return `<div class="${cell.ownWalls.join(' ')}" style="background: ${ground}">${disc(cell)}</div>`;
  });
  const ink = isDark ? '#fff' : '#111';
  return pageOf(
    `${isDark ? DARK : ''} main { ${gridOf(board, 56)} } b { ${DISC} background: #111; color: #fff }
    div { ${CENTRED} border: 1px solid ${isDark ? '#39404f' : '#ccc'} }
    .right { border-right: 5px solid ${ink} } .bottom { border-bottom: 5px solid ${ink} }`,
    `<main>${cells}</main>`,
  );
}
