import { counted } from '../core/words';
import {
  atLevel,
  isMade,
  risingLevels,
  type Booklet,
  type MadeSection,
  type Printable,
} from './booklet';
import { describeChoice, nameOf, type Choice } from './choices';
import { variantOf } from './format';

/** The line under a printed puzzle and the line at the foot of a booklet, which rebuild what they name. */

export const RISING = 'rising levels';

const withLevel = (choice: Choice): Choice => ({
  ...choice,
  difficulty: choice.difficulty ?? 'medium',
});

/**
 * A seed as it stands between a caption's quotation marks. What could be taken for its end, or be
 * lost or changed in copying, is written as an escape. The two joiners are letters' and emoji's own.
 */
export const escapeSeed = (seed: string) =>
  seed.replace(
    /[\\"“”„]|[^\S ]|^ | (?= |$)|(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu,
    (character) =>
      character
        .split('')
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .join(''),
  );

const withSeed = (description: string, seed: string | undefined) =>
  seed === undefined ? description : `${description} · seed “${escapeSeed(seed)}”`;

/** All of a caption but its seed. */
export const describePrintable = ({ puzzle, options, difficulty }: Printable) =>
  options
    ? describeChoice(withLevel(options))
    : [nameOf(puzzle), difficulty, variantOf(puzzle)?.name.toLowerCase()]
        .filter(Boolean)
        .join(' · ');

export const formatCaption = (printable: Printable) =>
  withSeed(describePrintable(printable), printable.options?.seed);

function describeSection(section: MadeSection): string {
  const { choice, count, rising } = section;
  // With too few puzzles for the levels to rise, the footer names their one level instead.
  const [level, higher] = rising ? new Set(risingLevels(section)) : [];
  const described = describeChoice(
    rising ? atLevel(choice, higher ? undefined : level) : withLevel(choice),
  );
  return [described, ...(higher ? [RISING] : []), counted(count, 'puzzle')].join(' · ');
}

/** All of a footer but its seed. */
export function describeBooklet({ sections }: Booklet): string {
  const described = sections.map((each) =>
    isMade(each) ? describeSection(each) : `${each.picked.length} from the library`,
  );
  return `Throughline booklet: ${described.join(' + ')}`;
}

export const formatFooter = (booklet: Booklet) => withSeed(describeBooklet(booklet), booklet.seed);
