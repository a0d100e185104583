import { expect, test } from 'vitest';
import { formatCode, parsePuzzle, parsePuzzles } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { corpusRows } from '../support/corpus';

test.each(corpusRows('pasted.jsonl'))('$name', ({ text, kind, puzzle, puzzles, refuse }) => {
  if (puzzles) expect(parsePuzzles(text, kind).puzzles).toEqual(puzzles);
  const parsed = parsePuzzle(text, kind);
  if (!puzzle || (refuse && !parsed.ok))
    expect(parsed.reason?.message).toMatch(new RegExp(refuse, 'i'));
  else expect(parsed.puzzle).toEqual(puzzle);
});

const sorted = (puzzle) => ({
  ...puzzle,
  pairs: puzzle.pairs?.map((pair) => pair.toSorted((a, b) => a - b)).sort((a, b) => a[0] - b[0]),
});

/** What each refusal must say, as only the true cause will do. */
const CAUSES = [
  [/speaker/, /^Line 1: .*“Me:”/],
  [/words-after/, /^Line 6: .*“good luck”/],
  [/note-in/, /^Line 6: .*“checked”/],
  [/spacer/, /blank cells at the edge/],
  [/W-and-\*/, /^Line 4: “\*”.* not a pearl/],
  [/0-and-B/, /^Line 1: “0”.* not a pearl/],
  [/two-sheets/, /one board or several/],
  [/typo/, /^Line 3: Row 1 has 7 cells/],
  [/label-lines/, /shape that is not known/],
  [/another-genre/, /“numlin_bit”/],
  [/variant/, /“variant=true”/],
];

test.each(corpusRows('pasted-in-messages.jsonl'))(
  'in a message: $name',
  ({ name, text, puzzles, mayRefuse }) => {
    const parsed = parsePuzzles(text);
    const [, cause] = (mayRefuse && CAUSES.find(([names]) => names.test(name))) || [];
    if (cause) expect(parsed.reason?.message).toMatch(cause);
    else expect(parsed.puzzles?.map(sorted), parsed.reason?.message).toEqual(puzzles.map(sorted));
  },
);

test('the code of a daily is short, and reads back', () => {
  for (const { puzzle } of corpusRows('zip-dailies.jsonl')) {
    const code = formatCode(puzzle);
    expect(code.length).toBeLessThanOrEqual(44);
    expect(parsePuzzle(code).puzzle).toEqual({ ...puzzle, walls: tidyEdges(puzzle.walls) });
  }
});
