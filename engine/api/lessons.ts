import { hasEdge, joinMarks, NO_MARKS, range } from '../core/geometry';
import type { Cell, Difficulty, Edge, Marks } from '../core/puzzle';
import { DIFFICULTIES } from '../core/puzzle';
import { orThrow } from '../core/reason';
import { heavyKindOf } from '../kinds/heavy';
import type { KindName, Puzzle } from '../kinds/light';
import type { Step } from '../techniques/steps';
import { Teacher, type Hint } from '../techniques/teacher';
import type { Lesson } from '../techniques/technique';
import { formatPuzzle } from './format';
import { edgesOfSolution } from './game';
import { generate } from './generate';
import { hint, hintsThrough, judge } from './hint';
import { choiceFor } from './practice';
import { solve } from './solve';

export type ShownLesson = Lesson<Puzzle> & { level: Difficulty; example: { hint: Hint } };

const worked = new Map<Lesson<Puzzle>, ShownLesson>();

/** Its tier in the kind's scale. One that only hints use goes with the one before it. */
function levelOfTechnique(kind: KindName, code: string): Difficulty {
  const { teaching, generator } = heavyKindOf({ kind });
  const codes = teaching.techniques.map((each) => each.code);
  const tiers = codes
    .slice(0, codes.indexOf(code) + 1)
    .map((each) =>
      generator.scale.tiers.findIndex((tier) => tier.some(({ code }) => code === each)),
    );
  return DIFFICULTIES[tiers.findLast((tier) => tier >= 0) ?? 0]!;
}

/** A kind's lessons, or those named by `codes`, each with the hint that its example gives. */
export function lessonsOf(kind: KindName, codes?: string[]): ShownLesson[] {
  const wanted = heavyKindOf({ kind }).teaching.techniques.filter(
    ({ code }) => codes?.includes(code) ?? true,
  );
  return wanted.map((technique) => {
    const { code, name, lesson, example } = technique;
    if (!worked.has(technique))
      worked.set(technique, {
        code,
        name,
        lesson,
        level: levelOfTechnique(kind, code),
        example: { ...example, hint: hint(example.puzzle, example.marks) },
      });
    return worked.get(technique)!;
  });
}

/** A position in which a certain technique is the next step. */
export interface Exercise {
  puzzle: Puzzle;
  marks: Marks;
  hint: Hint;
  /** The cells to highlight: where the technique applies, and where a line then follows. */
  lit: Cell[];
  answer: Edge[];
  /** Every mark that the technique gives in this position. The hint shows only one of them. */
  accepted: Marks;
}

const SMALL_SIDE = 5;
const MOST_BOARDS = 12;

/** The boards to look through for an exercise, each with its hints. */
function* candidatesFor(kind: KindName, technique: string, number: number) {
  const choice = choiceFor(kind, technique, SMALL_SIDE);
  if (!choice) {
    const { techniques } = heavyKindOf({ kind }).teaching;
    const listed = techniques.find(({ code }) => code === technique)?.exercises?.[number - 1];
    if (!listed) return;
    const { puzzle, marks } = listed;
    const solution = solve(puzzle).solutions[0]!;
    yield { puzzle, solution, hints: [{ marks, hint: hint(puzzle, marks) }] };
    return;
  }
  // The smallest boards have so few puzzles that two seeds can give the same one.
  const earlier = range(choice.rows === SMALL_SIDE ? number - 1 : 0).map((index) =>
    formatPuzzle(exerciseFor(kind, technique, index + 1).puzzle),
  );
  for (let board = 0; board < MOST_BOARDS; board++) {
    const seed = `exercise ${number} ${board}`;
    const { puzzle, solution } = orThrow(generate({ ...choice, seed }));
    if (!earlier.includes(formatPuzzle(puzzle)))
      yield { puzzle, solution, hints: hintsThrough(puzzle) };
  }
}

/** One of a technique's exercises, which is the same for everyone. */
export function exerciseFor(kind: KindName, technique: string, number: number): Exercise {
  for (const { puzzle, solution, hints } of candidatesFor(kind, technique, number)) {
    for (const { marks, hint } of hints) {
      if (hint.technique !== technique || hint.type !== 'deduction') continue;
      const position = atItsStep(marks, hint);
      const { made, answer } = judge(puzzle, position.marks, {
        status: 'unique',
        solutions: [solution],
      });
      const teacher = new Teacher(puzzle, heavyKindOf(puzzle).teaching, answer);
      const accepted = joinMarks(position.hint, teacher.marksBy(technique, made));
      return { puzzle, ...position, accepted, answer: edgesOfSolution(puzzle, solution) };
    }
  }
  throw new Error('No position turned up for this lesson.');
}

const provedBy = (steps: Step[]) =>
  steps.filter(({ supposed }) => !supposed).reduce<Marks>(joinMarks, NO_MARKS);

/**
 * Narrows a hint to its main technique. The easier steps before that are drawn on the board
 * already, and the hint ends at the first line that the technique leads to.
 */
function atItsStep(marks: Marks, hint: Hint): Pick<Exercise, 'marks' | 'hint' | 'lit'> {
  const key = hint.steps.findIndex(
    ({ technique, supposed }) => !supposed && technique === hint.technique,
  );
  const first = hint.steps.findLastIndex(({ supposed }, index) => index < key && !supposed) + 1;
  const last = hint.steps.findIndex(
    ({ lines, supposed }, index) => index >= key && !supposed && lines.length > 0,
  );
  const steps = hint.steps
    .slice(first, last + 1)
    .map((step): Step => (step.role === 'routine' ? { ...step, role: 'deduction' } : step));
  const { reason } = hint.steps[key]!;
  const { lines, crosses } = joinMarks(marks, provedBy(hint.steps.slice(0, first)));
  // Only the crosses that the steps use are kept. The others would clutter the board.
  const used = steps.flatMap(({ uses }) => uses.crosses);
  return {
    marks: { lines, crosses: crosses.filter((edge) => hasEdge(used, edge)) },
    hint: { ...hint, ...provedBy(steps), reason, steps },
    lit: [...new Set([...reason.cells, ...steps.at(-1)!.reason.cells])],
  };
}
