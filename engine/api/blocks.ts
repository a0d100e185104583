import { range } from '../core/geometry';
import { refuseIf } from '../core/reason';
import { blockOf, refusedAt, type Block } from '../formats/block';
import { findCoordinates } from '../formats/coordinates';
import { findGrids, findOneLineGrids } from '../formats/grids';
import { findJson } from '../formats/json';
import { findLattices } from '../formats/lattice';
import { findLists } from '../formats/lists';
import { findPuzzLinks } from '../formats/puzz-link';
import { findPzprv3, notesOfPzprv3 } from '../formats/pzprv3';
import type { Json, Reader } from '../formats/reader';
import { textReason } from '../formats/reasons';
import {
  spanOfMatch,
  TAKEN,
  unwrapWord,
  type Line,
  type Source,
  type Span,
} from '../formats/source';
import { heavyKindOf, keysOf } from '../kinds/heavy';
import { KIND_NAMES, kindOf, type Puzzle } from '../kinds/light';
import { validate } from './check';
import { CODE_PREFIX, isChecked, parseCode } from './code';

/** Takes a text apart: into the blocks that are boards, and the words that are left. */

export const READERS: Reader<Puzzle>[] = KIND_NAMES.map((kind) => ({
  ...heavyKindOf({ kind }).reader,
  variant: kindOf({ kind }).variant,
}));

/** A line, or a part of one, that no format has taken. */
export interface Words extends Line {
  /** Whether it is known to hold no board, whatever it looks like. */
  isNote?: boolean;
}

function readOwnJson(json: Json): Puzzle {
  const puzzle = json as unknown as Puzzle;
  refuseIf(validate(puzzle));
  // Other keys, such as a stored solution, are left behind.
  const keys = keysOf(puzzle);
  return Object.fromEntries(
    Object.entries(puzzle).filter(([key, value]) => keys.includes(key) && value !== false),
  ) as unknown as Puzzle;
}

const JSON_SHAPES = [
  { signatures: [['kind', 'rows']], read: readOwnJson },
  ...READERS.flatMap(({ json }) => json ?? []),
];

/** A word that is long enough to be a code, with any link that it ends. */
const LONG_WORD =
  /(?:\b(?:https?|[a-z]+-extension):\/\/[^\s\0]{0,300}?[/#=])?(?<![A-Za-z\d])(TL\d[A-Za-z\d]*|[A-Za-z\d]{10,})(?![A-Za-z\d/])/g;

function findCodes(source: Source): Block<Puzzle>[] {
  return [...source.text.matchAll(LONG_WORD)].flatMap((match) => {
    const [word, span, line] = [match[1]!, spanOfMatch(match), source.lineAt(match.index)];
    const { length } = CODE_PREFIX;
    // The check also shows a code whose prefix is damaged.
    const hasCheck = range(length + 2).some((start) => isChecked(word.slice(start)));
    // A product's name, such as TL1000, has only digits after its letters.
    const isClaimed =
      /^TL\d.{8}/.test(word) || (word.startsWith(CODE_PREFIX) && !/^TL\d{4,}$/.test(word));
    if (!hasCheck && !isClaimed && !/#\/(play|beat)\//.test(match[0])) return [];
    const whole = hasCheck
      ? undefined
      : unwrapWord(source, word, span.end, (code) => isChecked(code.slice(length)));
    const puzzle = parseCode(whole?.word ?? word);
    if (!puzzle)
      throw refusedAt(
        line,
        textReason(/^TL[2-9]/.test(word) && !hasCheck ? 'bad-code/newer' : 'bad-code'),
      );
    return { ...blockOf({ ...span, end: whole?.end ?? span.end }, puzzle), isExact: true };
  });
}

/** A caption's seed may be any text, even one that looks like a board. */
const seedsIn = ({ text }: Source) =>
  [...text.matchAll(/\bseed "[^"\n]{0,1300}"/g)].map(spanOfMatch);

/**
 * Order matters: a pzprv3 file holds JSON, and JSON may hold links, so containers go first. Plain
 * grids have nothing to mark their start, and go last.
 */
export function blocksIn(source: Source, wanted?: Reader<Puzzle>) {
  const blocks: Block<Puzzle>[] = [];
  const notes: Words[] = [];
  function take(found: Block<Puzzle>[]) {
    source.take(found.flatMap((block) => block.parts ?? block));
    for (const block of found) blocks.push(block);
  }
  function setAside(spans: Span[]) {
    for (const { start, end } of spans)
      notes.push({
        start,
        number: source.lineAt(start),
        text: source.text.slice(start, end),
        isNote: true,
      });
    source.take(spans);
  }

  setAside(seedsIn(source));
  take(findPzprv3(source, READERS));
  setAside(notesOfPzprv3(source));
  take(findJson(source, JSON_SHAPES));
  for (const find of READERS.flatMap(({ formats }) => formats ?? [])) take(find(source));
  for (const find of [findPuzzLinks, findCodes, findCoordinates, findLists, findLattices])
    take(find(source, READERS));
  const grids = findGrids(source, READERS, wanted);
  take(grids.blocks);
  source.take(grids.dividers);
  take(findOneLineGrids(source, READERS));

  const left = [...source.text.matchAll(new RegExp(`[^\\n${TAKEN}]+`, 'g'))]
    .filter(([text]) => /[^ ]/.test(text))
    .map(({ 0: text, index }): Words => ({ text, start: index, number: source.lineAt(index) }));
  const inOrder = (a: { start: number }, b: { start: number }) => a.start - b.start;
  return { blocks: blocks.sort(inOrder), words: [...left, ...notes].sort(inOrder) };
}
