import { COMMON_LIMITS } from '../core/limits';
import { Refused } from '../core/reason';
import { atLine, refusedAt, type Block } from './block';
import type { Json, JsonShape } from './reader';
import { textReason } from './reasons';
import type { Source } from './source';

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null;

/** Copied out of a page's source, JSON has its quotes escaped once or twice. */
const OPENING = /\{\s*\\*"\w*\\*(?:"\s*:|"?$)/g;
/** A key that may hold part of the board. */
const CLUE_KEY = /wall|block|barrier|obstacle|hole|bridge/i;

/** The place just past the brace that closes the object at `start`, or the end of the text. */
export function endOfObject(text: string, start: number): number {
  const isEscaped = /^\{\s*\\/.test(text.slice(start, start + 200));
  const token = isEscaped ? /[{}]/g : /[{}]|"(?:[^"\\\n]|\\.)*"?/g;
  token.lastIndex = start;
  for (let depth = 0, match; (match = token.exec(text));) {
    depth += Number(match[0] === '{') - Number(match[0] === '}');
    if (depth > COMMON_LIMITS.textNesting)
      throw new Refused(textReason('too-deep', { limit: COMMON_LIMITS.textNesting }));
    if (depth === 0) return token.lastIndex;
  }
  return text.length;
}

function decode(object: string): unknown {
  try {
    return JSON.parse(/^\{\s*\\/.test(object) ? object.replace(/(?<!\\)\\+"/g, '"') : object);
  } catch {
    throw new Refused(textReason('bad-json'));
  }
}

/** The puzzles at the top of some JSON, or anywhere inside a larger payload. */
function puzzlesIn<P>(json: unknown, shapes: JsonShape<P>[]): P[] {
  const queue = [json].filter(isObject);
  const puzzles: P[] = [];
  for (const value of queue) {
    const shape = shapes.find(({ signatures }) =>
      signatures.some((keys) => keys.every((key) => key in value)),
    );
    if (!shape) {
      for (const child of Object.values(value)) if (isObject(child)) queue.push(child);
      continue;
    }
    const puzzle = shape.read(value);
    const unread = Object.entries(value).find(
      ([key, held]) =>
        CLUE_KEY.test(key) &&
        !(key in (puzzle as object)) &&
        isObject(held) &&
        Object.keys(held).length > 0,
    );
    if (unread) throw new Refused(textReason('malformed/key', { key: unread[0] }));
    puzzles.push(puzzle);
  }
  return puzzles;
}

export function findJson<P>(source: Source, shapes: JsonShape<P>[]): Block<P>[] {
  const { text } = source;
  const blocks: Block<P>[] = [];
  const opening = new RegExp(OPENING);
  let idle: number | undefined;
  for (let match; (match = opening.exec(text));) {
    const [start, end] = [match.index, endOfObject(text, match.index)];
    const [object, line] = [text.slice(start, end), source.lineAt(start)];
    opening.lastIndex = end;
    // A list that is cut off may have lost whole puzzles.
    const list = /\[\s*$/.exec(text.slice(Math.max(0, start - 40), start));
    if (list && !text.includes(']', text.lastIndexOf('}')))
      throw refusedAt(line, textReason('bad-json'));
    const puzzles = atLine(line, () => puzzlesIn(decode(object), shapes));
    if (puzzles.length > 0) blocks.push({ start, end, read: () => [{ puzzles }] });
    // A list of numbers could be a board in a shape that is not known.
    else if (/\[[\s[]*\d/.test(object)) throw refusedAt(line, textReason('malformed'));
    else idle ??= line;
  }
  if (idle && blocks.length === 0 && /^[\s[]*\{/.test(text) && /\}[\s\]]*$/.test(text.slice(-40)))
    throw refusedAt(idle, textReason('malformed'));
  return blocks;
}
