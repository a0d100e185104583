import { defineReasons } from '../core/reason';
import { quote } from '../core/words';

/** Why a caption or a footer cannot be read. */
export const captionReason = defineReasons({
  'several/captions': 'That names several puzzles. Paste one caption at a time.',
  'cut-short/caption': 'The caption is cut short: its kind and size are missing.',
  'cut-short/seed': 'The caption is cut short: its seed, or the end of it, is missing.',
  'cut-short/footer': 'That is only the end of a footer. Copy it from “Throughline booklet”.',
  'bad-caption/word': ({ text, name }: { text: string; name: string }) =>
    `${quote(text)} is not part of a ${name} caption.`,
  'bad-caption/level': 'The caption has no level, such as “medium”.',
  'bad-caption/count': 'The footer does not say how many puzzles it has.',
});
