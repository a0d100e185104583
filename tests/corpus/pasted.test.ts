import { expect, test } from 'vitest';
import { parsePuzzle, parsePuzzles } from '../../engine';
import { corpusRows } from '../support/corpus';

test.each(corpusRows('pasted.jsonl'))('$name', ({ text, kind, puzzle, puzzles, refuse }) => {
  if (puzzles) expect(parsePuzzles(text, kind)).toEqual({ ok: true, puzzles });
  const parsed = parsePuzzle(text, kind);
  if (!puzzle || (refuse && !parsed.ok))
    expect(parsed.reason?.message).toMatch(new RegExp(refuse, 'i'));
  else expect(parsed).toEqual({ ok: true, puzzle });
});
