import { COMMON_LIMITS, type Bounds } from '../core/limits';
import { DIFFICULTIES, type Difficulty, type Size } from '../core/puzzle';
import { defineReasons } from '../core/reason';

const REBUILD = 'Rebuild the puzzle with version 0.1.0 (commit 56db2da), and copy it as text.';

/** Why a puzzle cannot be generated. Each says what to change. */
export const generationReason = defineReasons({
  'unknown-kind': ({ kinds }: { kinds: string[] }) => `Choose a kind: ${kinds.join(', ')}.`,
  size: ({ name, min, max }: { name: string } & Bounds) =>
    `Choose a size from ${min} to ${max} cells a side to generate ${name}.`,
  seed: `Choose a seed that is text, of at most ${COMMON_LIMITS.seedLength} characters.`,
  'difficulty/unknown': `Choose a difficulty: ${DIFFICULTIES.join(', ')}.`,
  'difficulty/too-small': ({
    name,
    rows,
    cols,
    wanted,
    offered,
  }: Size & { name: string; wanted: Difficulty; offered: Difficulty[] }) =>
    `A ${rows} by ${cols} ${name} board is too small to be ${wanted}. Choose ${offered.join(' or ')}, or 6 by 6 and up.`,
  'difficulty/too-large': ({
    name,
    rows,
    cols,
    wanted,
  }: Size & { name: string; wanted: Difficulty }) =>
    `An ${wanted} ${rows} by ${cols} ${name} board takes too long to make. Choose hard, or a smaller size.`,
  'edition/retired': `Edition 1 is no longer in Throughline. ${REBUILD}`,
  'edition/unstated': `This names no edition, so it is from edition 1, which is no longer in Throughline. ${REBUILD}`,
  'edition/unknown': ({ edition, current }: { edition: string; current: number }) =>
    `Edition ${edition} is not in this version of Throughline, which has edition ${current}. Rebuild the puzzle with the version that made it, and copy it as text.`,
  symmetric: 'Choose true or false for symmetric.',
  'technique/not-offered': ({
    name,
    rows,
    cols,
    offered,
  }: Size & { name: string; offered: string[] }) =>
    offered.length > 0
      ? `Choose a technique that a ${rows} by ${cols} ${name} board can need: ${offered.join(', ')}.`
      : `No technique can be asked of a ${rows} by ${cols} ${name} board. Choose a smaller one.`,
  'not-found': 'No such puzzle turned up. Try another seed, or easier options.',
});
