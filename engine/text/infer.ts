import { KINDS } from '../kinds';
import type { KindName, Puzzle } from '../puzzle';
import { orRefusal, Refused, refuseIf } from '../refused';
import { validateSize } from '../validate';
import { cluesOf, numberIn, type Table } from './table';

/** The one puzzle that some readings of a grid hold. With several, it asks; with none, it says why. */
export function inferPuzzle(tables: Table[], kind: KindName | undefined): Puzzle {
  const attempts = tables.flatMap((table) =>
    (kind ? [kind] : likelyKinds(table)).map((each) =>
      orRefusal(() => ({ puzzle: interpret(table, each) })),
    ),
  );
  const puzzles = attempts.flatMap((attempt) => (attempt.ok ? [attempt.puzzle] : []));
  const names = [...new Set(puzzles.map((puzzle) => KINDS[puzzle.kind].name))];
  if (names.length > 1) {
    throw new Refused(
      'ambiguous',
      `This grid is a valid puzzle of ${names.join(' and of ')}. Put its kind on a line above it.`,
    );
  }
  if (puzzles.length > 1)
    throw new Refused(
      'ambiguous',
      'The first line could be the size or row 1. Remove it if it is the size.',
    );
  if (!puzzles[0] && !attempts[0]!.ok) refuseIf(attempts[0]!.reason);
  return puzzles[0]!;
}

function interpret(table: Table, kind: KindName): Puzzle {
  refuseIf(validateSize(kind, table.rows, table.cols));
  if (kind !== 'zip' && table.walls.length > 0)
    throw new Refused('walls', `${KINDS[kind].name} has no walls.`, table.walls[0]);
  return KINDS[kind].fromTable(table);
}

/** The kinds that a grid might be, likeliest first: its faults are told in that kind's terms. */
function likelyKinds(table: Table): KindName[] {
  const tokens = cluesOf(table).map(([, token]) => token);
  const share = (test: (token: string) => boolean) => tokens.filter(test).length / tokens.length;
  if (tokens.length === 0 || table.walls.length > 0) return ['zip'];
  if (share((token) => /^[wb○◯⚪●⚫]$/iu.test(token)) > 0.75) return ['pearl', 'numberlink'];
  // Only janko-style files write pearls as 1 and 2. Anywhere else, that is a slip in another kind.
  const pearl: KindName[] =
    table.hasSizeLine && share((token) => token === '1' || token === '2') === 1 ? ['pearl'] : [];
  const isMostlyPairs =
    new Set(tokens).size <= tokens.length * 0.7 ||
    share((token) => numberIn(token) === undefined) > 0.75;
  return isMostlyPairs ? ['numberlink', 'zip', ...pearl] : ['zip', 'numberlink', ...pearl];
}
