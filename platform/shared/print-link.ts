import * as v from 'valibot';
import { formatCode, LIMITS, parseCode, type Puzzle } from '../../engine/doors/kinds';
import { choice, count, difficulty, generateOptions, pageSetup, puzzle, solution } from './schemas';

const printable = v.object({
  puzzle,
  solution: v.optional(solution),
  options: v.optional(generateOptions),
  difficulty: v.optional(difficulty),
  notice: v.optional(v.string()),
});

const coded = v.pipe(
  v.string(),
  v.transform((code) => ({ puzzle: parseCode(code) })),
  v.object({ puzzle }) as v.GenericSchema<{ puzzle: Puzzle | undefined }, { puzzle: Puzzle }>,
);

const section = v.union([
  v.object({
    choice,
    count: v.pipe(count, v.maxValue(LIMITS.bookletPuzzles)),
    rising: v.boolean(),
  }),
  v.object({ picked: v.array(v.union([printable, coded])) }),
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
  author: v.optional(v.string()),
  copyright: v.optional(v.string()),
  setup: v.optional(pageSetup),
});
export type PrintRequest = v.InferOutput<typeof printRequest>;

/** A browser limits an address's length, so a long list of puzzles goes as their codes. */
const MOST_IN_FULL = 100;
const withCodes = (key: string, value: unknown) =>
  key === 'picked' && Array.isArray(value) && value.length > MOST_IN_FULL
    ? value.map((each: { puzzle: Puzzle }) => formatCode(each.puzzle))
    : value;

export const formatPrintLink = (request: PrintRequest) =>
  `print.html#${encodeURIComponent(JSON.stringify(request, withCodes))}`;

export function parsePrintLink(hash: string): PrintRequest | undefined {
  try {
    return v.parse(printRequest, JSON.parse(decodeURIComponent(hash.slice(1))));
  } catch {
    return undefined;
  }
}
