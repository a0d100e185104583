import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { DIFFICULTIES, isWithin, type Difficulty, type Size } from '../../engine/doors/core';
import {
  EDITION,
  KIND_NAMES,
  KINDS,
  parseSite,
  type Choice,
  type KindName,
} from '../../engine/doors/kinds';

/** The options that several commands share, and how their values are read. */

export const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  throughline ${line}`).join('\n')}`;

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (!/^\d+$/.test(text) || !isWithin(Number(text), { min, max }))
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  return Number(text);
};

export const textUpTo = (limit: number) => (text: string) => {
  if (text.length > limit) throw new InvalidArgumentError(`Give at most ${limit} characters.`);
  return text;
};

export function siteIn(text: string) {
  const site = parseSite(text);
  if (!site) throw new InvalidArgumentError('Give the web app’s address.');
  return site;
}

function sizeIn(text: string): Size {
  const [, rows, cols = rows] = /^(\d+)(?: ?[x×] ?(\d+))?$/i.exec(text) ?? [];
  if (!rows)
    throw new InvalidArgumentError('Give a side such as 7, or rows by columns such as 6x8.');
  return { rows: Number(rows), cols: Number(cols) };
}

/** Commander's own `choices` would refuse “a4” for “A4”. */
const oneOf = (choices: readonly string[]) => (text: string) => {
  const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (!choice) throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
  return choice;
};

export const choiceOption = (flags: string, description: string, choices: readonly string[]) =>
  new Option(flags, description).choices(choices).argParser(oneOf(choices));

const kindIn = (text: string) => oneOf(KIND_NAMES)(text.replace(/^masyu$/i, 'pearl'));

export const kindOption = (description: string) =>
  choiceOption('--kind <kind>', description, KIND_NAMES).argParser(kindIn);

export const kindArgument = () =>
  new Argument('<kind>', 'the kind of puzzle').choices(KIND_NAMES).argParser(kindIn);

export const jobsOption = () =>
  new Option('--jobs <n>', 'threads to use')
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism(), 'all cores');

export interface ChoiceFlags {
  size: Size;
  difficulty?: Difficulty;
  technique?: string;
  walls?: boolean;
  symmetric?: boolean;
  loop?: 'long' | 'short';
  pairs?: number;
}

export const withChoiceOptions = (command: Command, levelNote: string) =>
  command
    .addOption(
      new Option('--size <size>', 'a side, or rows x columns')
        .argParser(sizeIn)
        .default({ rows: 7, cols: 7 }, '7'),
    )
    .addOption(choiceOption('--difficulty <level>', levelNote, DIFFICULTIES))
    .addOption(
      new Option('--technique <code>', 'a technique that each puzzle must need').conflicts(
        'difficulty',
      ),
    )
    .option('--walls', 'Zip: with walls')
    .option('--symmetric', 'Zip and Pearl: symmetric clues, as a Zip has unless told otherwise')
    .option('--no-symmetric', 'Zip and Pearl: freely placed clues')
    .addOption(
      choiceOption('--loop <length>', 'Pearl: how much of the board the loop visits', [
        'long',
        'short',
      ]),
    )
    .addOption(
      new Option('--pairs <n>', 'Numberlink: how many pairs')
        .argParser(wholeNumber(1, 999))
        .conflicts(['difficulty', 'technique']),
    )
    .option('--seed <text>', 'the same seed and options give the same puzzles');

/** An option of another kind is refused, as it would silently do nothing. */
export function choiceOf(
  kind: KindName,
  { size, difficulty, technique, walls, symmetric, loop, pairs }: ChoiceFlags,
): Choice {
  const { name, repertoire } = KINDS[kind];
  const own = Object.entries({ walls, symmetric, loop, pairs }).filter(
    ([, value]) => value !== undefined,
  );
  const [foreign] =
    own.find(
      ([key]) => ![...repertoire.varieties, repertoire.count].some((each) => each?.key === key),
    ) ?? [];
  if (foreign) throw new Error(`--${foreign} is not an option of ${name}.`);
  return { kind, ...size, difficulty, technique, ...Object.fromEntries(own), edition: EDITION };
}
