import { formatCode, LIMITS, parseCode, type Game } from '../../engine/doors/kinds';
import { titleOf } from '../library-state/title';
import { formatTime } from '../state/clock';
import { paths } from './paths';

/** It tells nothing of the answer, and lets a friend play the same board against its time. */
export function formatResult(game: Game, facts: string[], site: string | undefined) {
  const { puzzle, finishedIn = 0 } = game;
  return [
    `Throughline: ${titleOf(game)}`,
    [`Solved in ${formatTime(finishedIn)}`, ...facts].join(' · '),
    site
      ? `${site}#${paths.beat(finishedIn, puzzle)}`
      : `Paste this into Throughline to play it: ${formatCode(puzzle)}`,
  ].join('\n');
}

const RESULT_LINK = /#\/beat\/(\d{1,6})\/(\w+)/;
const RESULT_TEXT =
  /^Solved in (\d{1,2}(?::\d\d){1,2}).*\s+Paste this into Throughline to play it:\s+(\w+)/m;

/** Where a pasted result leads, if the text is one and holds no other code. */
export function pathOfResult(text: string): string | undefined {
  if (text.length > LIMITS.textLength || new Set(text.match(/\bTL\d\w*/g)).size !== 1)
    return undefined;
  const [, time = '', code = ''] = RESULT_LINK.exec(text) ?? RESULT_TEXT.exec(text) ?? [];
  const puzzle = parseCode(code);
  return (
    puzzle &&
    paths.beat(
      time.split(':').reduce((sum, part) => 60 * sum + Number(part), 0),
      puzzle,
    )
  );
}

/** The puzzle in an address. A chat may take the punctuation after a link as part of it. */
export const puzzleIn = (code = '') =>
  parseCode(code.replace(/(?:[.,;:!)\]>'"]|%[\dA-F]{2})+$/i, ''));
