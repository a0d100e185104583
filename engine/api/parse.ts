import { refuse, type Reason, type Refusal } from '../core/reason';
import { textReason } from '../formats/reasons';
import type { KindName, Puzzle } from '../kinds/light';
import { readText, withoutLabels, type Paste } from './read-text';

/** What each caller gets of a text's readings: a program the likeliest, and a user all of them. */

type Parsed = { ok: true } & Paste;

/** Reads a puzzle in any format of docs/formats.md. It never guesses, and never throws. */
export function parsePuzzle(
  text: string,
  kind?: KindName,
): ({ ok: true; puzzle: Puzzle } & Omit<Paste, 'puzzles'>) | Refusal {
  const parsed = likeliestOf(readUnlabelled(text, kind));
  if (!parsed.ok) return parsed;
  const { puzzles, ...rest } = parsed;
  return puzzles.length > 1
    ? refuse(textReason('several', { count: puzzles.length }))
    : { ...rest, puzzle: puzzles[0]! };
}

/** Reads every puzzle in a text, or none. */
export function parsePuzzles(text: string, kind?: KindName): Omit<Parsed, 'marks'> | Refusal {
  const parsed = likeliestOf(readUnlabelled(text, kind));
  if (parsed.ok) delete parsed.marks;
  return parsed;
}

/** `doubt` says why the text could be read in another, less likely way, if it could. */
export type ParsedList = Parsed & { doubt?: Reason };

/** As `parsePuzzles`, but a repeat is kept, so that results can be paired with the list. */
export function parseList(text: string, kind?: KindName): ParsedList | Refusal {
  const read = readText(text, kind, true);
  const parsed = likeliestOf(read);
  const doubt = read.ok && read.readings.find(({ isUnlikely }) => isUnlikely)?.doubt;
  return parsed.ok && doubt ? { ...parsed, doubt } : parsed;
}

/**
 * For a user who can be asked: each way to read a text. There is nearly always one. `isExact` says
 * that the text has only codes, links and our own pictures, which need no checking by eye.
 */
export function readingsOf(
  text: string,
  kind?: KindName,
): { ok: true; readings: Paste[]; isExact: boolean } | Refusal {
  const read = readText(text, kind);
  return read.ok
    ? { ok: true, readings: read.readings.map(({ paste }) => paste), isExact: read.isExact }
    : read;
}

function likeliestOf(read: ReturnType<typeof readText>): Parsed | Refusal {
  if (!read.ok) return read;
  const likely = read.readings.filter(({ isUnlikely }) => !isUnlikely);
  if (likely.length === 1) return { ok: true, ...likely[0]!.paste };
  const doubt = likely.findLast((reading) => reading.doubt)!.doubt!;
  const readings = likely.map(({ paste }) => paste.puzzles[0]);
  return refuse({ ...doubt, values: { ...doubt.values, readings } });
}

/** A person needs the text's own labels, to follow a hint. A program gets one puzzle, however it was labelled. */
function readUnlabelled(text: string, kind?: KindName) {
  const read = readText(text, kind);
  for (const { paste } of read.ok ? read.readings : [])
    paste.puzzles = paste.puzzles.map(withoutLabels);
  return read;
}
