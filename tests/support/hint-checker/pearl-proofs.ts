import { keyOf, must, sameEdges } from './board';
import { isLoop } from './shared';

export const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' };
export const WAYS = Object.keys(BACK);
export const COURSES = {
  'from side to side': ['left', 'right'],
  'from top to bottom': ['up', 'down'],
};
export const PLACES = {
  above: 'up',
  below: 'down',
  'on the left': 'left',
  'on the right': 'right',
};
/** All that the loop can do in a cell: miss it, or use two of its sides. */
const SHAPES = [[], ...WAYS.flatMap((way, at) => WAYS.slice(at + 1).map((other) => [way, other]))];

export const colourOf = (puzzle, cell) =>
  ['white', 'black'].find((colour) => puzzle[colour].includes(cell));
const isStraight = (shape) => shape.length === 2 && BACK[shape[0]] === shape[1];
export const sideways = (way) => WAYS.filter((other) => other !== way && other !== BACK[way]);
export const walk = (board, cell, ...ways) =>
  ways.reduce((at, way) => (at === undefined ? at : board.towards(at, way)), cell);
const wayTo = (board, from, to) => WAYS.find((way) => board.towards(from, way) === to);
export const edgeTo = (board, cell, way) => [cell, board.towards(cell, way)];
export const armOf = (board, cell, way) => [
  edgeTo(board, cell, way),
  [walk(board, cell, way), walk(board, cell, way, way)],
];
export const across = (board, cell, ways) => ways.map((way) => edgeTo(board, cell, way));
export const has = (board, cell, way) => board.joined(cell).includes(board.towards(cell, way));
export const isClosed = (board, cell, way) =>
  cell === undefined || !board.ways(cell).includes(board.towards(cell, way));
export const isOnLoop = (board, cell) =>
  !!colourOf(board.puzzle, cell) || board.joined(cell).length > 0;

/**
 * Whether the rules of the cells near `lit` can all be kept, with some further marks. It tries every
 * shape for the lit cells, and strikes out the shapes that no neighbour fits. False is a proof.
 */
function canBeKept(board, lit, more = {}) {
  const lines = new Set([...board.lines, ...(more.lines ?? [])].map(keyOf));
  const crosses = new Set([...board.crosses, ...(more.crosses ?? [])].map(keyOf));
  const widen = (cells) => [...new Set([...cells, ...cells.flatMap(board.beside)])];
  const near = widen(widen(lit)).map((cell) => ({
    cell,
    colour: colourOf(board.puzzle, cell),
    next: Object.fromEntries(WAYS.map((way) => [way, board.towards(cell, way)])),
  }));

  function shapesOf({ cell, colour, next }) {
    const used = WAYS.filter((way) => lines.has(keyOf([cell, next[way]])));
    const shut = WAYS.filter(
      (way) => next[way] === undefined || crosses.has(keyOf([cell, next[way]])),
    );
    return SHAPES.filter(
      (shape) =>
        used.every((way) => shape.includes(way)) &&
        !shut.some((way) => shape.includes(way)) &&
        (!colour || (shape.length === 2 && isStraight(shape) === (colour === 'white'))),
    );
  }

  function fits(options, { colour, next }, shape) {
    const offers = (way, test = () => true) =>
      options
        .get(next[way])
        ?.some((other) => other.includes(BACK[way]) === shape.includes(way) && test(other)) ?? true;
    if (!WAYS.every((way) => offers(way))) return false;
    if (colour === 'black') return shape.every((way) => offers(way, isStraight));
    return !colour || shape.some((way) => offers(way, (other) => !isStraight(other)));
  }

  function search(options) {
    for (let isChanged = true; isChanged;) {
      isChanged = false;
      for (const each of near) {
        const left = options.get(each.cell).filter((shape) => fits(options, each, shape));
        if (left.length === 0) return false;
        isChanged ||= left.length < options.get(each.cell).length;
        options.set(each.cell, left);
      }
    }
    const cell = lit.find((each) => options.get(each).length > 1);
    return (
      cell === undefined ||
      options.get(cell).some((shape) => search(new Map(options).set(cell, [shape])))
    );
  }
  return search(new Map(near.map((each) => [each.cell, shapesOf(each)])));
}

export function areLit({ lit, premises }, ...colours) {
  must(
    new Set(lit).size === colours.length &&
      colours.every(
        (colour, at) => colour === 'any' || colourOf(premises.puzzle, lit[at]) === colour,
      ),
    'the lit cells are what they are called',
  );
}

/** The step draws every missing line that its sentence names, and makes no mark that it does not name. */
export function marks({ step, shown }, { lines = [], crosses = [] }) {
  const distinct = (edges) => [...new Map(edges.map((edge) => [keyOf(edge), edge])).values()];
  const isOpen = ([a, b]) => a !== undefined && shown.open(a).includes(b);
  must(
    lines.every(([a, b]) => shown.ways(a).includes(b)),
    'each line that it names can be drawn',
  );
  must(
    sameEdges(step.lines, distinct(lines).filter(isOpen)) &&
      step.crosses.every((edge) => crosses.filter(isOpen).map(keyOf).includes(keyOf(edge))),
    'it marks what it says',
  );
}

/** A sentence about some lit pearls. `read` checks its words and gives the marks that they name. */
export const pattern = (text, colours, read) => [
  new RegExp(`^${text}$`),
  (context, ...words) => {
    const { premises, lit, step } = context;
    areLit(context, ...colours);
    marks(context, read(premises, lit, ...words));
    must(
      step.lines.every((edge) => !canBeKept(premises, lit, { crosses: [edge] })) &&
        step.crosses.every((edge) => !canBeKept(premises, lit, { lines: [edge] })),
      'the marks follow',
    );
  },
];

/** A rule broken at one lit pearl. `isSo` checks its words. */
export const broken = (text, colour, isSo) => [
  new RegExp(`^${text}$`),
  (context, ...words) => {
    areLit(context, colour);
    must(isSo(context.premises, context.lit[0], ...words), 'it is broken in that way');
    must(!canBeKept(context.premises, context.lit), 'the rules cannot be kept');
  },
];

export const meetsLine = (board, cell, way) =>
  sideways(way).some((turn) => has(board, walk(board, cell, way), turn));
export const lacksRoom = (board, cell, way) =>
  isClosed(board, cell, way) ||
  isClosed(board, walk(board, cell, way), way) ||
  meetsLine(board, cell, way) ||
  colourOf(board.puzzle, walk(board, cell, way)) === 'black';

export function cannotTurn(board, cell, way) {
  const next = walk(board, cell, way);
  return (
    colourOf(board.puzzle, next) === 'white' ||
    has(board, next, way) ||
    sideways(way).every((turn) => isClosed(board, next, turn))
  );
}

export function otherArm(board, cell, closed, move) {
  must(BACK[closed] === move, 'the ways are opposite');
  return { lines: armOf(board, cell, move) };
}

export function rimSide(board, cell) {
  const out = WAYS.find((way) => board.towards(cell, way) === undefined);
  must(out, 'it is on the rim');
  return out;
}

export function pairWay(board, first, second) {
  const way = wayTo(board, first, second);
  must(way, 'they are side by side');
  return way;
}

/** How many pearls, and whether any line, a closed loop through a cell leaves out. */
export function leftOut(board, cell) {
  must(isLoop(board, cell), 'it is a closed loop');
  const loop = board.piece(cell);
  const { white, black } = board.puzzle;
  return {
    pearls: [...white, ...black].filter((pearl) => !loop.includes(pearl)).length,
    hasLine: board.lines.some(([end]) => !loop.includes(end)),
  };
}

export function closesEarly(context, colour, tried, lines) {
  areLit(context, colour);
  const { pearls, hasLine } = leftOut(context.premises.with({ lines: tried }), context.lit[0]);
  must(pearls > 0 || hasLine, 'something is left out');
  marks(context, { lines });
}

export const exitsOf = (lit, next) =>
  lit.flatMap((cell) =>
    next(cell)
      .filter((other) => !lit.includes(other))
      .map((other) => [cell, other]),
  );

/** Each new line inside an area changes two cells, so only its openings can mend an odd count. */
export function hasEnds({ premises, shown, lit }, count, openings) {
  for (const board of [premises, shown]) {
    must(
      lit.filter((cell) => board.joined(cell).length === 1).length === count,
      'it has so many loose ends',
    );
    must(sameEdges(exitsOf(lit, board.open), openings), 'it has just those openings');
  }
}

export function isNeededInAndOut({ premises, lit }, doors = []) {
  const needed = premises.cells.filter((cell) => isOnLoop(premises, cell) && !doors.includes(cell));
  must(
    needed.some((cell) => lit.includes(cell)) && needed.some((cell) => !lit.includes(cell)),
    'the loop is both inside and outside',
  );
}

export const WAY = '(up|down|left|right)';
export const COURSE = '(from side to side|from top to bottom)';
