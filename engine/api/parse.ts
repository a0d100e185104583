import { COMMON_LIMITS } from '../core/limits';
import { orRefusal, refuse, Refused, refuseIf, type Refusal } from '../core/reason';
import { clean } from '../formats/clean';
import { uncommented, unquoted } from '../formats/comments';
import { isJsonObject, readJson } from '../formats/json';
import { cutAtBlankLines, cutAtSizeLines, cutBefore } from '../formats/pieces';
import { oneLinkToALine } from '../formats/puzz-link';
import { textReason } from '../formats/reasons';
import { sizeStatedIn } from '../formats/stated-size';
import { heavyKindOf } from '../kinds/heavy';
import { isKind, KIND_NAMES, kindOf, type KindName, type Puzzle } from '../kinds/light';
import { validate } from './check';
import { beginsPuzzle, partsOf, READERS, readOne, readOwnJson, type Wanted } from './read-one';

/** With fewer rows, a block is more likely part of a grid than a board. */
const FEWEST_ROWS_APART = 4;

/** Reads a puzzle in any format of docs/formats.md. It never guesses, and never throws. */
export function parsePuzzle(text: string, kind?: KindName): { ok: true; puzzle: Puzzle } | Refusal {
  const parsed = parsePuzzles(text, kind);
  if (!parsed.ok) return parsed;
  const count = parsed.puzzles.length;
  return count > 1
    ? refuse(textReason('several', { count }))
    : { ok: true, puzzle: parsed.puzzles[0]! };
}

/** Reads every puzzle in a text, or none. */
export const parsePuzzles = (text: string, kind?: KindName) => parse(text, kind, false);

/** For a user who can be asked: each way to read a text, as its puzzles. There is nearly always one. */
export function readingsOf(
  text: string,
  kind?: KindName,
): { ok: true; readings: Puzzle[][] } | Refusal {
  const parsed = parse(text, kind, true);
  if (parsed.ok) {
    const { puzzles } = parsed;
    // Oblong blocks may be one grid, with blank lines in it.
    const whole =
      puzzles.length > 1 &&
      !puzzles.every(isSquare) &&
      parsePuzzle(clean(text).replaceAll('\n\n', '\n'), puzzles[0]!.kind);
    const isRival =
      whole && whole.ok && whole.puzzle.rows === puzzles.reduce((sum, { rows }) => sum + rows, 0);
    return { ok: true, readings: isRival ? [puzzles, [whole.puzzle]] : [puzzles] };
  }
  if (parsed.reason.code !== 'ambiguous') return parsed;
  const { readings } = parsed.reason.values as { readings?: Puzzle[] };
  // A text of several puzzles has only its kind to be chosen.
  const lists =
    readings?.map((puzzle) => [puzzle]) ??
    (kind ? [] : KIND_NAMES)
      .map((each) => parsePuzzles(text, each))
      .flatMap((each) => (each.ok ? [each.puzzles] : []));
  const valid = lists.filter((puzzles) => !puzzles.some(validate));
  return valid.length > 0 ? { ok: true, readings: valid } : parsed;
}

function parse(
  text: string,
  kind: KindName | undefined,
  isWary: boolean,
): { ok: true; puzzles: Puzzle[] } | Refusal {
  return orRefusal(() => {
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as Puzzle));
    const puzzles = readUnwrapped(clean(text), {
      reader: kind && heavyKindOf({ kind }).reader,
      isWary,
    });
    for (const puzzle of puzzles) {
      if (kind && puzzle.kind !== kind)
        throw new Refused(textReason('wrong-kind', { name: kindOf(puzzle).name }));
      refuseIf(validate(puzzle));
    }
    return { puzzles };
  });
}

const attempt = (work: () => Puzzle[]) => orRefusal(() => ({ puzzles: work() }));

/** Takes off what code and chat wrap a board in. */
function readUnwrapped(text: string, wanted: Wanted): Puzzle[] {
  // JSON is read in one go, but other text is tried a line at a time, in several ways.
  if (!isJsonObject(text) && text.split('\n').length > COMMON_LIMITS.textLines)
    throw new Refused(textReason('too-long/lines', { limit: COMMON_LIMITS.textLines }));
  const readInside = (inner: string) => readAll(unquoted(uncommented(inner) ?? inner), wanted);
  // Just two backticks may be a pair of clues, unless they enclose the whole text.
  const parts = text.trim().split('`');
  const kept = parts.length === 3 && !!(parts[0] || parts[2]) && attempt(() => readInside(text));
  if (kept && kept.ok) return kept.puzzles;
  const bare = text.replaceAll('`', '');
  const outside = attempt(() => readInside(bare));
  if (outside.ok) return outside.puzzles;
  const comments = outside.reason.code === 'no-grid' && uncommented(bare, true);
  if (comments) return readAll(comments, wanted);
  throw new Refused(outside.reason);
}

function readAll(text: string, wanted: Wanted): Puzzle[] {
  if (isJsonObject(text)) return distinct(readJson(text, READERS, readOwnJson));
  const marked = cutBefore(oneLinkToALine(text), beginsPuzzle).flatMap((piece) =>
    withGridsApart(piece, wanted),
  );
  // A reply often quotes the link that it answers.
  if (marked.length > 1) return distinct(readEach(marked, wanted));
  const whole = attempt(() => [readOne(text, wanted)]);
  const isTall = (piece: string) => partsOf(piece).body.length >= FEWEST_ROWS_APART;
  const cuts =
    marked.length > 0 ? [] : [cutAtBlankLines(text, hasGrid), whole.ok ? [] : cutAtSizeLines(text)];
  for (const pieces of cuts.filter(({ length }) => length > 1)) {
    if (
      whole.ok &&
      (isSquare(whole.puzzles[0]!) || !pieces.every(isTall) || sizeStatedIn(partsOf(text).title))
    )
      continue;
    const apart = attempt(() => readEach(pieces, wanted));
    if (apart.ok) return apart.puzzles;
    // If its first piece is a puzzle, the text was meant as several.
    if (!whole.ok && (apart.reason.values as { piece?: number }).piece !== 1)
      throw new Refused(apart.reason);
  }
  if (!whole.ok) throw new Refused(whole.reason);
  return whole.puzzles;
}

const hasGrid = (block: string) =>
  block.trim().includes('\n') && orRefusal(() => partsOf(block)).ok;

/** A plain grid has nothing to mark its start, so it comes in one piece with the link or titled puzzle beside it. */
function withGridsApart(piece: string, wanted: Wanted): string[] {
  const blocks = cutAtBlankLines(
    piece,
    (block) => hasGrid(block) || block.split('\n').some(beginsPuzzle),
  );
  return blocks.length > 1 && attempt(() => readEach(blocks, wanted)).ok ? blocks : [piece];
}

const distinct = (puzzles: Puzzle[]) => [
  ...new Map(puzzles.map((puzzle) => [JSON.stringify(puzzle), puzzle])).values(),
];

const isSquare = ({ rows, cols }: Puzzle) => rows === cols;

function readEach(pieces: string[], { reader }: Wanted) {
  if (pieces.length > COMMON_LIMITS.textPuzzles)
    throw new Refused(textReason('too-long/puzzles', { limit: COMMON_LIMITS.textPuzzles }));
  return pieces.map((piece, index) => {
    const parsed = attempt(() => [readOne(piece, { reader, isWary: false })]);
    if (parsed.ok) return parsed.puzzles[0]!;
    throw new Refused({
      ...parsed.reason,
      values: { ...parsed.reason.values, readings: undefined, piece: index + 1 },
      message: `Puzzle ${index + 1} of ${pieces.length}: ${parsed.reason.message}`,
    });
  });
}
