import { Refused } from '../core/reason';
import type { Json, Reader } from './reader';
import { textReason } from './reasons';

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null;

export const isJsonObject = (text: string) => /\{\s*\\*"\w+\\*"\s*:/.test(text);

/** Finds a puzzle at the top of some JSON, or anywhere inside a larger payload. */
export function readJson<P>(text: string, readers: Reader<P>[], readOwn: (json: Json) => P): P {
  const formats = [
    { signatures: [['kind', 'rows']], read: readOwn },
    ...readers.flatMap(({ json }) => json ?? []),
  ];
  const queue = [decode(text)].filter(isObject);
  for (const value of queue) {
    const format = formats.find(({ signatures }) =>
      signatures.some((keys) => keys.every((key) => key in value)),
    );
    if (format) return format.read(value);
    for (const child of Object.values(value)) if (isObject(child)) queue.push(child);
  }
  throw new Refused(textReason('malformed'));
}

function decode(text: string): unknown {
  const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  // Copied out of a page's source, its quotes are escaped once or twice.
  for (const candidate of [object, object.replace(/\\+"/g, '"')]) {
    try {
      return JSON.parse(candidate);
    } catch {
      continue;
    }
  }
  throw new Refused(textReason('bad-json'));
}
