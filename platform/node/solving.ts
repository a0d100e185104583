import { formatPlace, inOrder, NO_MARKS, placeOf, type Cell } from '../../engine/doors/core';
import {
  arrowOf,
  edgesOfSolution,
  formatVariant,
  kindOf,
  nameOf,
  techniqueName,
  type Hint,
  type KindName,
  type Puzzle,
  type SolveResult,
} from '../../engine/doors/kinds';
import { drawBoard } from './board-text';
import { readPuzzles } from './input';
import type { Pool } from './pool';
import { hasColour, print, startProgress } from './terminal';

export interface SolvingOptions {
  json?: boolean;
  kind?: KindName;
}

const VERDICTS: Record<SolveResult['status'], string> = {
  unique: 'Exactly one answer.',
  multiple: 'More than one answer.',
  none: 'No answer.',
  unproved: 'One answer, not proved to be the only one.',
  limit: 'No answer was found in time.',
  invalid: 'Not a valid board.',
};

const formatVerdict = (puzzle: Puzzle, { status, reason }: SolveResult) =>
  [
    `${nameOf(puzzle)}: ${VERDICTS[status]}`,
    formatVariant(puzzle),
    status !== 'unproved' && reason?.message,
  ]
    .filter(Boolean)
    .join(' ');

/** Prints what `work` makes of each puzzle. Gives the exit code, which is 0 only if each is proved to have one answer. */
async function forEach(
  pool: Pool,
  puzzles: Puzzle[],
  isJson: boolean | undefined,
  work: (puzzle: Puzzle, result: SolveResult) => Promise<string>,
) {
  const progress = startProgress('Solving');
  async function solve(puzzle: Puzzle) {
    const result = await pool.ask('prove', { puzzle });
    return { status: result.status, text: await work(puzzle, result) };
  }
  let [done, exitCode] = [0, 0];
  for await (const { status, text } of inOrder(puzzles, solve, pool.ahead)) {
    await print(done > 0 && !isJson ? `\n${text}` : text);
    progress(++done, puzzles.length);
    if (status !== 'unique') exitCode = 1;
  }
  return exitCode;
}

export async function runSolve(pool: Pool, file: string, { json, kind }: SolvingOptions) {
  const { puzzles } = await readPuzzles(pool, file, kind);
  return forEach(pool, puzzles, json, async (puzzle, result) => {
    if (json) return JSON.stringify(result);
    const isDirected = !!kindOf(puzzle).playerPath;
    const boards = result.solutions.flatMap((solution) => {
      const lines = edgesOfSolution(puzzle, solution);
      return [
        drawBoard(puzzle, { lines, isDirected }, hasColour()),
        ...(isDirected ? [lines.map(arrowOf).join('')] : []),
      ];
    });
    if (boards.length === 0)
      boards.push(drawBoard(puzzle, { lit: result.reason?.cells }, hasColour()));
    return [formatVerdict(puzzle, result), ...boards].join('\n');
  });
}

export async function runHint(pool: Pool, file: string, { json, kind }: SolvingOptions) {
  const { puzzles, marks = NO_MARKS } = await readPuzzles(pool, file, kind);
  return forEach(pool, puzzles, json, async (puzzle, result) => {
    const nextMove = marks.lines.length > 0;
    const hint: Hint & { lessons?: unknown } = await pool.ask('hint', {
      puzzle,
      marks,
      proved: [],
      nextMove,
      status: result.status,
    });
    delete hint.lessons;
    if (json) return JSON.stringify(hint);
    if (result.solutions.length === 0) return formatVerdict(puzzle, result);
    const isMistake = hint.type === 'mistake';
    const drawn = {
      lines: marks.lines,
      newLines: hint.lines,
      crosses: [...marks.crosses, ...hint.crosses],
      lit: hint.reason.cells,
    };
    const key = `[ ] is lit, ═ is ${isMistake ? 'wrong' : 'a new line'}, and × is ruled out.`;
    return [
      formatVerdict(puzzle, result),
      drawBoard(puzzle, drawn, hasColour()),
      ...(hint.type === 'done' ? [] : [key, '']),
      ...sentencesOf(puzzle, hint),
    ].join('\n');
  });
}

const MOST_PLACES = 4;

/** One picture cannot light each step's cells in turn, so each step names its own. */
function sentencesOf(puzzle: Puzzle, { type, technique, reason, steps, proviso }: Hint): string[] {
  const name = (cell: Cell) => formatPlace(placeOf(puzzle, cell));
  const told = steps.map(({ reason: { message, cells }, gap }, index) => {
    const lit =
      cells.slice(0, MOST_PLACES).map(name).join('; ') + (cells.length > MOST_PLACES ? '; …' : '');
    const where = [
      lit && `Lit: ${lit}.`,
      gap && `Ringed: between ${gap.map(name).join(' and ')}.`,
    ].filter(Boolean);
    return [
      `${index + 1}. ${message}`,
      ...(where.length > 0 ? [`   ${where.join(' ')}`] : []),
    ].join('\n');
  });
  const heading =
    type === 'deduction' && technique ? `${techniqueName(puzzle, technique)}:` : reason.message;
  return [heading, ...told, ...(proviso ? [proviso.message] : [])];
}
