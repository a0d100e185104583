/** Hints speak of pairs by number. On a board that has colours or letters instead, they must speak of those. */
import { cheapestAssignment } from '../../core/assignment';
import { parseHex } from '../../core/colour';
import { labelOf } from '../../core/draft';
import { range } from '../../core/geometry';
import type { NumberlinkPuzzle } from './puzzle';

const NAMED_COLOURS = Object.entries({
  red: '#f01818',
  green: '#189020',
  blue: '#2050f8',
  yellow: '#f0e020',
  orange: '#f88818',
  cyan: '#20e8f0',
  magenta: '#f818c8',
  maroon: '#982828',
  purple: '#801888',
  white: '#ffffff',
  grey: '#9898a8',
  lime: '#30f830',
  tan: '#b89860',
  navy: '#2020a0',
  teal: '#108080',
  pink: '#f888d8',
  black: '#101010',
  brown: '#784818',
  olive: '#788018',
  violet: '#9860f0',
});

/** No two pairs get the same name, so of two greens one is lime. */
export function nameColours(colours: string[]): string[] | undefined {
  if (colours.length > NAMED_COLOURS.length) return undefined;
  const costs = range(NAMED_COLOURS.length).map((pair) =>
    NAMED_COLOURS.map(([, hex]) => {
      const [named, own] = [parseHex(hex), parseHex(colours[pair] ?? hex)];
      return Math.hypot(...named.map((value, channel) => value - own[channel]!));
    }),
  );
  return cheapestAssignment(costs)
    .slice(0, colours.length)
    .map((index) => NAMED_COLOURS[index]![0]);
}

/** Each way that a technique names a pair: "the 3", "the lit 3", "the two 3s", "the 3s" and "the 3’s". */
const MENTION = /\b([Tt]he (?:lit |two )?)(\d+)(s|’s)?(?!\w)/g;
/** As in "alternate: 1, 3, 1, 3". */
const LIST = /(?<=: )\d+(?:, \d+)+/g;

export function renamePairs({ colours, labels }: NumberlinkPuzzle, sentence: string): string {
  const names = colours ? nameColours(colours) : labels;
  if (!names) return sentence;
  // A colour or a letter needs a noun after it, as "the As" would not read.
  const needsNoun = names.some((name) => /\D/.test(name));
  const nameOf = (number: string) =>
    colours ? names[Number(number) - 1] : labelOf(Number(number), labels);
  const renamed = sentence
    .replace(MENTION, (whole, article: string, number: string, ending = '') => {
      const name = nameOf(number);
      if (!name) return whole;
      if (!needsNoun) return article + name + ending;
      const noun = { '': 'dot', s: article.includes('two') ? 'dots' : 'pair', '’s': 'pair’s' }[
        ending as string
      ];
      return `${article}${name} ${noun}`;
    })
    .replace(LIST, (list) => list.replace(/\d+/g, (number) => nameOf(number) ?? number));
  return needsNoun
    ? renamed
        .replace(/(?<=\b(?:wrong|different|same|other|no) )number/g, colours ? 'colour' : 'letter')
        .replace(/\bnumber(?=s?\b)/g, 'dot')
    : renamed;
}
