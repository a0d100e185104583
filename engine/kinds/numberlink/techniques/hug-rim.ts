import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { NO_CELL, SIDES } from '../../../search/grid';
import { line } from '../../../search/literal';
import { drawn, type Finding, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { boardOf, type Links } from './paths';
import { after, blockOf, hasNoUTurn, sightOfBlock } from './turns';

const say = defineReasons({
  'hug-rim': ({ count }: { count: number }) =>
    `The line keeps to the rim at the lit cell. A turn would have to repeat along ${count === 1 ? 'the' : 'a'} dashed diagonal, where it is blocked.`,
});

/** That a pair on the rim joins along it is only a habit. This is the part that can be proved. */
function findAt(position: Links, cell: Cell): Finding | undefined {
  const { grid, degree } = position;
  if (position.lacks(cell) === 0) return undefined;
  let rim = 0;
  while (rim < SIDES && grid.beside(cell, rim) !== NO_CELL) rim++;
  if (rim === SIDES || position.clues[cell] || !position.isOpen(grid.edge(cell, after(rim, 2))))
    return undefined;
  const along = [grid.edge(cell, after(rim)), grid.edge(cell, after(rim, 3))];
  if (along.some((edge) => position.isClosed(edge))) return undefined;
  const turns = [after(rim), after(rim, 2)].filter(
    (_, index) => degree[cell] === 0 || position.hasLine(along[index]!),
  );
  if (turns.some((turn) => blockOf(position, cell, turn) === NO_CELL)) return undefined;
  const sights = turns.map((turn) => sightOfBlock(position, cell, turn));
  return {
    marks: along.filter((edge) => position.isOpen(edge)).map(line),
    uses: [...position.linesAt(cell), ...sights.flatMap(({ uses }) => uses)],
    spans: sights.flatMap(({ spans }) => spans),
    reason: say('hug-rim', { count: turns.length, cells: [cell] }),
  };
}

export const hugRim: Technique<NumberlinkPuzzle> = {
  code: 'hug-rim',
  name: 'Hug the rim',
  lesson:
    'A path leaves the rim by turning, and a turn must repeat along its diagonal as far as a number. Where it could not, the path keeps to the rim. This rests on the puzzle having one answer.',
  example: {
    puzzle: boardOf(5, 5, [7, 20, 4, 24, 3, 11, 0, 12]),
    marks: drawn([
      [1, 2],
      [4, 9],
    ]),
  },
  sentences: say.sentences,
  holds: hasNoUTurn,
  findAt,
  // Inside a supposition, the blocked turn follows a line further in one step.
  supposeAt: () => undefined,
};
