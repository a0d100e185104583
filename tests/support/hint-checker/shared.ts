import { must, sameCells, sameEdges } from './board';

/**
 * The sentences that every kind has. `kind.nameOf(puzzle, cell)` is what a clue is called, and
 * `kind.needs(board, cell)` how many lines a cell is certain to end with.
 */
export function sharedClaims(kind) {
  const NAME = '(the (?:lit )?[\\w ]+?)';

  function litCell({ lit, shown }, name) {
    must(lit.length === 1, 'one cell is lit');
    const plain = shown.beside(lit[0]).length === 2 ? 'the lit corner' : 'the lit cell';
    must(
      name.toLowerCase() === (kind.nameOf(shown.puzzle, lit[0]) ?? plain),
      'the cell is what it is called',
    );
    return lit[0];
  }

  /** A count must be what the player sees, and must follow from the premises alone. */
  function counts({ shown, premises }, cell, lines, open) {
    for (const board of [shown, premises]) {
      must(board.joined(cell).length === lines, `the cell has ${lines} lines`);
      must(board.open(cell).length === open, `the cell has ${open} open sides`);
    }
  }

  const usesAll = (lines, open) => (context, name, way) => {
    const { premises, step } = context;
    const cell = litCell(context, name);
    counts(context, cell, lines, open);
    must(kind.needs(premises, cell) === lines + open, 'the cell needs every way');
    must(
      sameEdges(
        step.lines,
        premises.open(cell).map((other) => [cell, other]),
      ) && step.crosses.length === 0,
      'it draws those',
    );
    must(
      !way || premises.towards(cell, way) === premises.open(cell)[0],
      'the way is named rightly',
    );
  };

  function runs(context, name, count) {
    let { premises, shown } = context;
    let cell = litCell(context, name);
    for (let move = 0; move < count; move++) {
      counts({ premises, shown }, cell, 1, 1);
      must(kind.needs(premises, cell) === 2, 'the line must go on');
      const lines = [[cell, (cell = premises.open(cell)[0])]];
      [premises, shown] = [premises.with({ lines }), shown.with({ lines })];
    }
    must(sameEdges(premises.lines.slice(-count), context.step.lines), 'it draws those moves');
  }

  const starves = (lines, open) => (context, name) => {
    const cell = litCell(context, name);
    counts(context, cell, lines, open);
    must(kind.needs(context.premises, cell) > lines + open, 'the cell needs more');
  };

  const overfills = (capacity) => (context, name) => {
    const cell = litCell(context, name);
    must(
      context.premises.capacity(cell) === capacity &&
        context.premises.joined(cell).length > capacity,
      'too many lines',
    );
  };

  const pattern = (text) => new RegExp(`^${text}$`, 'i');
  return {
    findings: [
      [
        pattern(
          `${NAME} has only two open sides, so the line goes in by one and out by the other.`,
        ),
        usesAll(0, 2),
      ],
      [pattern(`${NAME} has only one open side, so its line goes (\\w+).`), usesAll(0, 1)],
      [pattern(`From ${NAME} the line has only one way on: (\\w+).`), usesAll(1, 1)],
      [pattern(`From ${NAME} the line has only one way on, for (\\d+) moves.`), runs],
    ],
    breaches: [
      [pattern(`leave ${NAME} with one way in and no way out`), starves(0, 1)],
      [pattern(`leave ${NAME} with no way in`), starves(0, 0)],
      [pattern(`leave the line at ${NAME} with no way on`), starves(1, 0)],
      [pattern(`make a fork at ${NAME}`), overfills(2)],
      [pattern(`give ${NAME} two lines, though it must be one end of a path`), overfills(1)],
      [
        /^go through a wall$/,
        ({ premises }) => must(premises.lines.some(premises.isWall), 'a line is on a wall'),
      ],
    ],
  };
}

export const isLoop = (board, cell) =>
  board.piece(cell).every((each) => board.joined(each).length === 2);

export const CLOSES_LOOP = [
  /^close a loop$/,
  ({ premises, lit }) =>
    must(
      isLoop(premises, lit[0]) && sameCells(premises.piece(lit[0]), lit),
      'the lit cells are a loop',
    ),
];
