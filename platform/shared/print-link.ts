import * as v from 'valibot';
import { LIMITS } from '../../engine/doors/kinds';
import { choice, count, difficulty, generateOptions, pageSetup, puzzle, solution } from './schemas';

const printable = v.object({
  puzzle,
  solution: v.optional(solution),
  options: v.optional(generateOptions),
  difficulty: v.optional(difficulty),
  notice: v.optional(v.string()),
});

const section = v.union([
  v.object({
    choice,
    count: v.pipe(count, v.maxValue(LIMITS.bookletPuzzles)),
    rising: v.boolean(),
  }),
  v.object({ picked: v.array(printable) }),
]);

/** What the print page starts from. It travels in the address, so the page can be reloaded. */
const printRequest = v.object({
  choice,
  seed: v.string(),
  onScreen: v.optional(printable),
  isBooklet: v.optional(v.boolean()),
  sections: v.optional(v.array(section)),
  anySeed: v.optional(v.string()),
  pickedCount: v.optional(count),
  title: v.optional(v.string()),
  setup: v.optional(pageSetup),
});
export type PrintRequest = v.InferOutput<typeof printRequest>;

export const formatPrintLink = (request: PrintRequest) =>
  `/print.html#${encodeURIComponent(JSON.stringify(request))}`;

export function parsePrintLink(hash: string): PrintRequest | undefined {
  try {
    return v.parse(printRequest, JSON.parse(decodeURIComponent(hash.slice(1))));
  } catch {
    return undefined;
  }
}
