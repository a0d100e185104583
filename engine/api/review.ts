import { joinMarks, withoutMarks } from '../core/geometry';
import type { Cell, Marks } from '../core/puzzle';
import { heavyKindOf } from '../kinds/heavy';
import { kindOf, type Puzzle } from '../kinds/light';
import { marksOfCodes, type Entry } from '../play/log';
import { Progress } from '../play/progress';
import type { Hint } from '../techniques/teacher';
import { Examiner } from './examiner';
import { entriesToFinish } from './finish';
import { standingOf, techniqueShownBy, type Skills } from './game';
import { hintsThrough, TECHNIQUES, type HintOptions } from './hint';
import { paceOf } from './pace';
import { solveSoon } from './solve';
import { stopsIn, type Stop } from './stops';

/** A point in a game that a review stops at. */
export interface Moment {
  type: 'wrong' | 'pause' | 'hint' | 'answer';
  /** How many of the log's entries had been made. */
  step: number;
  /** How long the player thought first. */
  seconds: number;
  /**
   * Why the move was wrong, the hint that was taken, or else what the player could have found.
   * There is none once the review's budget is spent.
   */
  hint?: Hint;
  /** The position that the hint explains. */
  marks: Marks;
  /** The head of the player's path, if the hint is about the next move from there. */
  head?: Cell;
  /** The technique that it counts against. A wrong turn with no known reason has none. */
  technique?: string;
  /** The marks of a wrong turn that has no known reason. They are not among `marks`. */
  unexplained?: Marks;
  /** Whether the hint is the very one that the player was given. */
  isAsGiven?: boolean;
}

export interface Review extends Skills {
  moments: Moment[];
  /** How long the player spent at each cell. */
  secondsByCell: number[];
  /** The cell that took longest, however short that was, as a pause. It counts against nothing. */
  slowest?: Moment;
  /** The technique most worth practising. If no moment counts against one, that is the next one up. */
  practise?: string;
  /** How many moves left the answer that was found, but could not be proved wrong. */
  unsettled: number;
  /** Whether the game had more moments than a review holds. */
  isCutShort: boolean;
}

/** The puzzle's verdict if it is known, and the technique that its hints were steered to. */
export type ReviewOptions = Pick<HintOptions, 'status' | 'practising'>;

const WEIGHTS = { wrong: 3, hint: 2, answer: 2, pause: 1 };
const MOST_MOMENTS = 100;
const MOST_CELLS_FOR_SKILLS = 400;

/**
 * Goes through a game's log, as far as its finish, as a teacher would. `onProgress` is told the
 * share that is done, whenever that has grown by a hundredth.
 */
export function review(
  puzzle: Puzzle,
  log: string,
  { status, practising }: ReviewOptions = {},
  onProgress?: (share: number) => void,
): Review {
  const entries = entriesToFinish(puzzle, log);
  const { examiner, answerLength } = prepare(puzzle, entries, status);
  const { secondsByCell, slowest: wait } = paceOf(puzzle, entries);
  if (!examiner)
    return { moments: [], secondsByCell, found: [], missed: [], unsettled: 0, isCutShort: false };
  let percent = 0;
  /** Finding the moments, explaining them and finding the skills each count for a third. */
  function report(part: number, share: number) {
    const now = Math.floor(100 * Math.max((part + share) / 3, examiner!.shareSpent));
    if (now > percent) onProgress?.((percent = now) / 100);
  }

  // All moves are judged before any is explained, as verdicts have the first claim on the budget.
  const stops: Explicable[] = [];
  let [unsettled, isCutShort] = [0, false];
  for (const stop of stopsIn(puzzle, entries, examiner)) {
    report(0, stop.step / entries.length);
    if (stop.type === 'unsettled') unsettled++;
    else if ((isCutShort = stops.length === MOST_MOMENTS)) break;
    else stops.push(stop);
  }
  const moments = stops
    .sort((a, b) => a.step - b.step)
    .map((stop, index): Moment => {
      report(1, index / stops.length);
      const { type, step, entry } = stop;
      return {
        type,
        step,
        seconds: entry.tenths / 10,
        ...explain(puzzle, stop, examiner, practising),
      };
    })
    .filter(({ type, hint }) => type === 'wrong' || hint?.type !== 'done');

  const slowest: Moment | undefined = wait && {
    type: 'pause',
    step: wait.step,
    seconds: wait.tenths / 10,
    ...explain(puzzle, { ...wait, type: 'pause', entry: entries[wait.step]! }, examiner),
  };

  // A technique is unaided only if every move and hint of the game is accounted for.
  const earnsSkills =
    answerLength > 0 &&
    puzzle.rows * puzzle.cols <= MOST_CELLS_FOR_SKILLS &&
    unsettled === 0 &&
    !isCutShort &&
    moments.every(({ type, hint }) => hint && type !== 'answer');
  const needed = new Set<string>();
  if (earnsSkills)
    for (const { marks, hint } of hintsThrough(puzzle, (marks) =>
      examiner.hint(marks, { practising }),
    )) {
      report(2, marks.lines.length / answerLength);
      for (const { technique } of hint.steps) needed.add(technique);
    }
  const lessons = lessonsFrom(puzzle, moments, needed);
  return { moments, secondsByCell, slowest, unsettled, isCutShort, ...lessons };
}

/** Finds an answer to go by, with only a brief try at the proof. `answerLength` is 0 unless the game was won. */
function prepare(puzzle: Puzzle, entries: Entry[], status: ReviewOptions['status']) {
  const progress = new Progress(puzzle);
  for (const entry of entries) progress.follow(entry);
  const { lines } = progress.marks;
  const own = standingOf(puzzle, lines).solved
    ? heavyKindOf(puzzle).solutionOf(puzzle, lines)
    : undefined;
  const solved =
    own && status === 'unique' ? { status, solutions: [own] } : solveSoon(puzzle, status);
  return {
    examiner: (own ?? solved.solutions[0]) && new Examiner(puzzle, solved, own),
    answerLength: own ? lines.length : 0,
  };
}

type Explicable = Exclude<Stop, { type: 'unsettled' }>;
type Explanation = Omit<Moment, 'type' | 'step' | 'seconds'>;

function explain(
  puzzle: Puzzle,
  stop: Explicable,
  examiner: Examiner,
  practising?: string,
): Explanation {
  function ask(marks: Marks, options: HintOptions): Explanation {
    const head = options.nextMove
      ? kindOf(puzzle).playerPath?.(puzzle, marks.lines).at(-1)
      : undefined;
    return { hint: examiner.hint(marks, options), marks, head };
  }
  /** If the board held a mistake then, the hint points that out. */
  function whatCouldBeSeen(marks: Marks): Explanation {
    const onward = ask(marks, { nextMove: true });
    return onward.hint?.type === 'reveal' && onward.head !== undefined ? ask(marks, {}) : onward;
  }

  const { marks, entry } = stop;
  if (stop.type === 'wrong') {
    const blame = examiner.explain(stop.judged);
    if (blame?.technique) return { hint: blame, marks, technique: blame.technique };
    return { ...whatCouldBeSeen(withoutMarks(marks, stop.wrong)), unexplained: stop.wrong };
  }
  if (stop.type !== 'hint') {
    const seen = whatCouldBeSeen(marks);
    return { ...seen, technique: seen.hint && techniqueShownBy(seen.hint) };
  }

  const { technique, question } = entry;
  if (question) {
    const given = joinMarks(marks, marksOfCodes(puzzle, question.given));
    const again = ask(given, { nextMove: question.nextMove, practising });
    // The teacher may have changed since, or the budget may have cut its search short.
    const isAsGiven = !!again.hint && techniqueShownBy(again.hint) === technique;
    return { ...again, technique, isAsGiven };
  }
  // A log of version 1 lacks the question, and may name a routine step that followed the hint.
  const usesIt = ({ hint }: Explanation) =>
    hint?.steps.some((step) => step.technique === technique);
  const onward = whatCouldBeSeen(marks);
  const elsewhere = technique && !usesIt(onward) && onward.head !== undefined && ask(marks, {});
  const seen = elsewhere && usesIt(elsewhere) ? elsewhere : onward;
  return { ...seen, technique: usesIt(seen) ? techniqueShownBy(seen.hint!) : technique };
}

function lessonsFrom(puzzle: Puzzle, moments: Moment[], needed: Set<string>) {
  const codes = TECHNIQUES.filter(({ kind }) => kind === puzzle.kind).map(({ code }) => code);
  const against = (code: string) => moments.filter(({ technique }) => technique === code);
  const isBehind = (code: string, type: Moment['type']) =>
    against(code).some((each) => each.type === type);
  const weightOf = (code: string) =>
    against(code).reduce((sum, { type }) => sum + WEIGHTS[type], 0);
  const missed = codes.filter((code) => isBehind(code, 'wrong'));
  const found = codes.filter(
    (code) => needed.has(code) && !isBehind(code, 'wrong') && !isBehind(code, 'hint'),
  );
  const [weakest] = codes.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a));
  const nextUp =
    found.length > 0 ? (codes[codes.indexOf(found.at(-1)!) + 1] ?? codes.at(-1)) : undefined;
  return { found, missed, practise: weakest ?? nextUp };
}
