import { Refused } from '../core/reason';
import type { Json, Reader } from './reader';
import { textReason } from './reasons';

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null;

export const isJsonObject = (text: string) => /\{\s*\\*"\w+\\*"\s*:/.test(text);

/** Finds the puzzles at the top of some JSON, or anywhere inside a larger payload. */
export function readJson<P>(text: string, readers: Reader<P>[], readOwn: (json: Json) => P): P[] {
  const formats = [
    { signatures: [['kind', 'rows']], read: readOwn },
    ...readers.flatMap(({ json }) => json ?? []),
  ];
  const queue = [decode(text)].filter(isObject);
  const puzzles: P[] = [];
  for (const value of queue) {
    const format = formats.find(({ signatures }) =>
      signatures.some((keys) => keys.every((key) => key in value)),
    );
    if (format) puzzles.push(format.read(value));
    else for (const child of Object.values(value)) if (isObject(child)) queue.push(child);
  }
  if (puzzles.length === 0) throw new Refused(textReason('malformed'));
  return puzzles;
}

function decode(text: string): unknown {
  const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  // A list that is cut off may have lost whole puzzles.
  if (!object || (/^\s*\[/.test(text) && !text.includes(']', text.lastIndexOf('}'))))
    throw new Refused(textReason('bad-json'));
  // Copied out of a page's source, its quotes are escaped once or twice. Several may be one to a line.
  for (const candidate of [object, object.replace(/(?<!\\)\\+"/g, '"')]) {
    try {
      return JSON.parse(`[${candidate.replace(/\}\n+\{/g, '},{')}]`);
    } catch {
      continue;
    }
  }
  throw new Refused(textReason('bad-json'));
}
