import { expect, test } from 'vitest';
import { arrowOf } from '../../components/board/shapes';
import { framesOf } from '../../components/hints/frames';
import { describePositions } from '../../components/hints/spoken';
import { TECHNIQUES } from '../../engine';
import { lessonsOf } from '../../engine/api/lessons';
import { directionOf } from '../../engine/core/geometry';
import { formatPlace, placeOf } from '../../engine/core/words';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { followHints } from '../support/follow-hints';

test('every move along a Zip path is spoken as the player makes it', () => {
  const { path } = answerTo(EXAMPLE);
  const spoken = followHints(EXAMPLE, { nextMove: true, drawsCrosses: false }).hints.flatMap(
    (hint) =>
      framesOf(hint, path[hint.marks.lines.length])
        .filter(({ stage }) => stage === 'move')
        .map((frame) => /Line: (.*)\./.exec(describePositions(EXAMPLE, frame))[1]),
  );
  expect(spoken).toEqual(
    path
      .slice(1)
      .map(
        (cell, place) =>
          `${directionOf([path[place], cell])} from ${formatPlace(placeOf(EXAMPLE, path[place]))}`,
      ),
  );
});

test.each(TECHNIQUES)(
  '$kind: the example of “$name” is spoken in the direction that it says',
  ({ kind, code }) => {
    const [{ example }] = lessonsOf(kind, [code]);
    const moves = framesOf(example.hint, undefined).filter(({ stage }) => stage === 'move');
    expect(moves).not.toEqual([]);
    for (const frame of moves.filter(({ step }) => step.lines.length > 0 && !step.gap))
      expect(describePositions(example.puzzle, frame)).toContain(
        `Line: ${frame.step.reason.values.move ?? ''}`,
      );
  },
);

test('a line that a sentence tries is drawn, and its cross comes after', () => {
  const [{ example }] = lessonsOf('zip', ['loop']);
  const [, why, move] = framesOf(example.hint, undefined);
  expect([why.ghosts.lines, why.marks.crosses]).toEqual([[why.ring], []]);
  expect(move.marks.crosses).toContainEqual(why.ring);
});

test('an arrow ends in its head', () => {
  expect(arrowOf({ rows: 2, cols: 2 }, [2, 0], 1, 0.25)).toEqual({
    shaft: 'M0.5 1.5L0.5 0.75',
    head: 'M0.5 0.5L0.65 0.75L0.35 0.75z',
  });
});
