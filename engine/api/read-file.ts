import { COMMON_LIMITS } from '../core/limits';
import { refuse, type Refusal } from '../core/reason';
import { KIND_NAMES, KINDS, type KindName } from '../kinds/light';
import { parseList, type ParsedList } from './parse';

const NAMES = KIND_NAMES.map((kind) => KINDS[kind].name).join('|');
/** A line that starts a puzzle in a form that we write: a picture's heading, JSON, or a code. */
const START = new RegExp(`^(?:(?:${NAMES}), \\d+ rows by |\\{"(?:ok|kind)"|(?:\\d+ )?TL\\d)`);

/** A batch of our own can be longer than any paste. It is cut where a puzzle starts, into parts that are not. */
function partsOf(text: string): { text: string; firstLine: number }[] {
  const { textLength, textLines, textPuzzles } = COMMON_LIMITS;
  const lines = text.split('\n');
  const starts = lines.flatMap((line, index) => (START.test(line) ? index : []));
  if (text.length <= textLength && lines.length <= textLines && starts.length <= textPuzzles)
    return [{ text, firstLine: 1 }];
  return [0, ...starts.slice(1)].map((start, index, all) => ({
    text: lines.slice(start, all[index + 1]).join('\n'),
    firstLine: start + 1,
  }));
}

/** Every puzzle in a file, or none. One puzzle alone comes with its marks. */
export function readFile(text: string, kind?: KindName): ParsedList | Refusal {
  const parts = partsOf(text);
  if (parts.length === 1) return parseList(text, kind);
  const puzzles: ParsedList['puzzles'] = [];
  const ignored: string[] = [];
  let doubt: ParsedList['doubt'];
  for (const part of parts) {
    const read = parseList(part.text, kind);
    if (!read.ok) {
      const cause = read.reason.message.replace(/^Line \d+: /, '');
      return refuse({
        ...read.reason,
        message: `In the puzzle that starts on line ${part.firstLine}: ${cause}`,
      });
    }
    puzzles.push(...read.puzzles);
    ignored.push(...(read.ignored ?? []));
    doubt ??= read.doubt;
  }
  return { ok: true, puzzles, ...(ignored.length > 0 && { ignored }), ...(doubt && { doubt }) };
}
