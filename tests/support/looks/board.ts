import { cellsOf } from '../boards';

const SIDES = { left: [-1, 0], top: [0, -1], right: [1, 0], bottom: [0, 1] };

export const each = (items, write) => items.map(write).join('');
export const when = (condition, text) => (condition ? text : '');

/** A puzzle and the player's line, in the terms in which a game's own code would draw them. */
export function boardOf({ rows, cols, numbers, walls }, line = []) {
  const placeOf = (index) => ({ x: index % cols, y: Math.floor(index / cols) });
  const cells = cellsOf({ rows, cols }).map((index) => {
    const { x, y } = placeOf(index);
    const sidesTo = (others) =>
      Object.keys(SIDES).filter((side) =>
        others.map(placeOf).some((to) => `${[to.x - x, to.y - y]}` === `${SIDES[side]}`),
      );
    const step = line.indexOf(index) + 1;
    const walled = sidesTo(walls.filter((wall) => wall.includes(index)).flat());
    return {
      index,
      x,
      y,
      step,
      number: numbers.indexOf(index) + 1 || '',
      isHead: index === line.at(-1),
      walls: walled,
      /** For games that draw each wall once. */
      ownWalls: walled.filter((side) => side === 'right' || side === 'bottom'),
      links: step ? sidesTo(line.slice(Math.max(0, step - 2), step + 1)) : [],
    };
  });
  return {
    rows,
    cols,
    cells,
    byRow: cellsOf({ rows, cols: 1 }).map((y) => cells.filter((cell) => cell.y === y)),
    clues: cells.filter(({ number }) => number),
    line: line.map((index) => cells[index]),
    /** Each wall from one corner to the next, in cells. */
    bars: cells.flatMap(({ x, y, ownWalls }) =>
      ownWalls.map((side) => {
        const isUpright = side === 'right';
        return { isUpright, x1: x + +isUpright, y1: y + +!isUpright, x2: x + 1, y2: y + 1 };
      }),
    ),
    points: (pitch, start = pitch / 2) =>
      line.map(placeOf).map(({ x, y }) => `${start + x * pitch},${start + y * pitch}`),
  };
}

export const DARK = 'body { background: #0f172a; color: #e2e8f0 }';
export const CENTRED = 'display: flex; align-items: center; justify-content: center;';
export const DISC = `${CENTRED} position: relative; z-index: 3; width: 30px; height: 30px;
  border-radius: 50%; font-weight: 700;`;

export const disc = ({ number }) => when(number, `<b>${number}</b>`);
export const gridOf = ({ cols }, side) =>
  `display: grid; position: relative; width: max-content;
   grid-template-columns: repeat(${cols}, ${side}px); grid-auto-rows: ${side}px;`;

export const pageOf = (styles, body) => `<!doctype html><meta charset="utf-8">
  <style>* { box-sizing: border-box } body { margin: 20px 40px; font: 16px sans-serif }
  ${styles}</style><h1>Puzzle 12</h1><p>Time <span>0:42</span></p>${body}<button>Undo</button>`;
