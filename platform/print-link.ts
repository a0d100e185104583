import * as v from 'valibot';
import { choice, generateOptions, puzzle, solution } from './schemas';

/** What the print page starts from. It travels in the address, so the page can be reloaded. */
const printRequest = v.object({
  choice,
  seed: v.string(),
  onScreen: v.optional(
    v.object({
      puzzle,
      solution: v.optional(solution),
      options: v.optional(generateOptions),
      notice: v.optional(v.string()),
    }),
  ),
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
