import { Option, type Command } from 'commander';
import {
  LIMITS,
  PAPERS,
  PER_PAGE,
  TEXT_LIMITS,
  TRIMS,
  type KindName,
  type PageSetup,
} from '../../engine/doors/kinds';
import {
  choiceOf,
  choiceOption,
  examples,
  jobsOption,
  kindOption,
  siteIn,
  textUpTo,
  wholeNumber,
  withChoiceOptions,
  type ChoiceFlags,
} from './arguments';
import type { BookOptions, BookSource } from './publishing';

/** The options of the `book` command, and what they mean. */

export interface BookFlags extends ChoiceFlags, Pick<PageSetup, 'trim' | 'answers'> {
  kind?: KindName;
  from?: string;
  count?: number;
  seed?: string;
  worksheet?: PageSetup['paper'];
  perPage?: string;
  title?: string;
  author?: string;
  copyright?: string;
  nameLines?: boolean;
  landscape?: boolean;
  largePrint?: boolean;
  codes?: boolean;
  qr?: string;
  out: string;
  force?: boolean;
  jobs: number;
}

const GENERATOR_FLAGS = [
  'size',
  'count',
  'seed',
  'difficulty',
  'technique',
  'walls',
  'symmetric',
  'loop',
  'pairs',
];

export const withBookOptions = (command: Command) =>
  withChoiceOptions(
    command.addOption(kindOption('the kind of puzzle')),
    'rising from easy to hard unless given',
  )
    .description('write a book or a worksheet as a PDF')
    .option('--count <n>', 'how many puzzles', wholeNumber(1, LIMITS.bookletPuzzles))
    .addOption(
      new Option(
        '--from <file>',
        'take the puzzles from a file, or - for standard input',
      ).conflicts(GENERATOR_FLAGS),
    )
    .addOption(choiceOption('--trim <size>', 'the book’s page', TRIMS).default('6x9'))
    .option(
      '--title <text>',
      'for the title page and the running heads',
      textUpTo(TEXT_LIMITS.title),
    )
    .option('--author <text>', 'for the title page', textUpTo(TEXT_LIMITS.author))
    .option(
      '--copyright <text>',
      'the words of the copyright page',
      textUpTo(TEXT_LIMITS.copyright),
    )
    .addOption(
      choiceOption(
        '--per-page <n>',
        'as many as leave roomy cells unless given',
        PER_PAGE.map(String),
      ).conflicts('largePrint'),
    )
    .addOption(
      choiceOption('--answers <where>', 'at the back, without the puzzles, or left out', [
        'back',
        'alone',
        'none',
      ]).default('back'),
    )
    .option('--large-print', 'one puzzle to a page, in larger type')
    .option('--codes', 'print each puzzle’s code')
    .option(
      '--qr <site>',
      'print QR codes that open each puzzle in the web app at this address',
      siteIn,
    )
    .addOption(
      choiceOption('--worksheet <paper>', 'make sheets to hand out, not a book', PAPERS).conflicts([
        'trim',
        'author',
        'copyright',
      ]),
    )
    .option('--name-lines', 'worksheet: lines for a name and a date')
    .option('--landscape', 'worksheet: turn the paper')
    .requiredOption('--out <file>', 'the PDF to write')
    .option('--force', 'replace that file if it exists')
    .addOption(jobsOption())
    .addHelpText(
      'after',
      examples(
        'book --kind zip --size 7 --count 60 --title "Sixty Zips" --out zip.pdf',
        'book --from puzzles.txt --worksheet A4 --name-lines --out class.pdf',
      ),
    );

function sourceOf(flags: BookFlags): BookSource {
  const { from, kind, count, seed, difficulty, technique, pairs } = flags;
  if (from !== undefined) return { file: from, kind };
  if (!kind || !count)
    throw new Error('Give --kind and --count, or a file of puzzles with --from.');
  return {
    choice: choiceOf(kind, flags),
    count,
    seed,
    rising: !difficulty && !technique && !pairs,
  };
}

function setupOf(flags: BookFlags): PageSetup {
  if (!flags.worksheet && (flags.nameLines || flags.landscape))
    throw new Error('--name-lines and --landscape are for a --worksheet.');
  return {
    ...(flags.worksheet ? { paper: flags.worksheet } : { trim: flags.trim }),
    perPage: Number(flags.perPage ?? 0),
    answers: flags.answers,
    nameLines: !!flags.nameLines,
    isLandscape: !!flags.landscape,
    isLarge: !!flags.largePrint,
    showsCodes: flags.codes,
    showsQr: !!flags.qr,
  };
}

export function bookOptionsOf(flags: BookFlags): Omit<BookOptions, 'fonts'> {
  const { title = '', author, copyright, qr: site, out, force = false } = flags;
  return {
    source: sourceOf(flags),
    setup: setupOf(flags),
    words: { title, author, copyright },
    site,
    out,
    force,
  };
}
