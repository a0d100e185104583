import { Command, CommanderError } from 'commander';
import { messageOf } from '../../engine/doors/core';
import type { KindName } from '../../engine/doors/kinds';
import {
  choiceOf,
  choiceOption,
  examples,
  jobsOption,
  kindArgument,
  kindOption,
  wholeNumber,
  withChoiceOptions,
  type ChoiceFlags,
} from './arguments';
import { bookOptionsOf, withBookOptions, type BookFlags } from './book-arguments';
import { FORMATS, MOST_PUZZLES, runGenerate } from './generating';
import { startPool, type Pool } from './pool';
import { runBook } from './publishing';
import { runHint, runSolve, type SolvingOptions } from './solving';
import { stopQuietly, warn } from './terminal';

/** Where the installed package keeps its parts. */
export interface Installed {
  version: string;
  worker: URL;
  fonts: URL;
}

const EXIT_CODES = `
Exit codes:
  0  success
  1  a puzzle has no answer or several, or is not proved to have one
  2  bad input or usage`;

/** Runs the command line, and gives its exit code. */
export async function runProgram(
  argv: string[],
  { version, worker, fonts }: Installed,
): Promise<number> {
  stopQuietly();
  let exitCode = 0;
  async function run(jobs: number, work: (pool: Pool) => Promise<number>) {
    const pool = startPool(worker, jobs);
    exitCode = await work(pool).finally(pool.stop);
  }

  const program = new Command('throughline')
    .description(
      'Solves, explains, generates and prints Zip, Pearl (Masyu) and Numberlink puzzles.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, '').trim()) })
    .addHelpText(
      'after',
      examples(
        'solve screenshot.png',
        'generate pearl --size 8 | throughline hint -',
        'book --kind zip --size 7 --count 60 --out zip.pdf',
      ) + `\n${EXIT_CODES}`,
    );

  for (const [name, description, work] of [
    ['solve', 'solve each puzzle in a file', runSolve],
    ['hint', 'explain the next step of each puzzle in a file', runHint],
  ] as const)
    program
      .command(name)
      .description(description)
      .argument('<file>', 'text in any format, a PNG or a JPEG; - for standard input; or a code')
      .option('--json', 'write a line of JSON for each puzzle')
      .addOption(kindOption('the kind, where the file could be of several'))
      .addOption(jobsOption())
      .addHelpText(
        'after',
        examples(`${name} screenshot.png`, `${name} - --json < puzzles.txt`) + `\n${EXIT_CODES}`,
      )
      .action((file: string, flags: SolvingOptions & { jobs: number }) =>
        run(flags.jobs, (pool) => work(pool, file, flags)),
      );

  withChoiceOptions(program.command('generate'), 'medium unless given')
    .description('make puzzles, each with exactly one answer')
    .addArgument(kindArgument())
    .option('--count <n>', 'how many, with no two alike', wholeNumber(1, MOST_PUZZLES), 1)
    .addOption(
      choiceOption(
        '--format <format>',
        'each but text takes a line for a puzzle',
        Object.keys(FORMATS),
      ).default('text'),
    )
    .addOption(jobsOption())
    .addHelpText(
      'after',
      examples(
        'generate zip --size 7 --difficulty hard --walls',
        'generate pearl --size 10 --count 200 --seed spring --format json',
      ),
    )
    .action(
      (kind: KindName, flags: ChoiceFlags & Parameters<typeof runGenerate>[2] & { jobs: number }) =>
        run(flags.jobs, (pool) => runGenerate(pool, choiceOf(kind, flags), flags)),
    );

  withBookOptions(program.command('book')).action((flags: BookFlags) => {
    const options = { ...bookOptionsOf(flags), fonts };
    return run(flags.jobs, (pool) => runBook(pool, options));
  });

  try {
    await program.parseAsync(argv);
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2;
    warn(messageOf(error));
    return 2;
  }
}
