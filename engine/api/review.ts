import { Drawing } from '../core/drawing';
import {
  edgeKey,
  edgesOfPath,
  hasEdge,
  isBlank,
  joinMarks,
  NO_MARKS,
  withoutMarks,
} from '../core/geometry';
import type { Cell, Marks } from '../core/puzzle';
import { kindOf, type Puzzle } from '../kinds/light';
import { hintedIn, marksOfCodes, parseLog, type Entry } from '../play/log';
import { Progress } from '../play/progress';
import type { Hint } from '../techniques/teacher';
import { edgesOfSolution, standingOf, type Skills } from './game';
import { hint, hintsThrough, TECHNIQUES } from './hint';
import { solveOnce } from './solve';

/** A point in a game that a review stops at. */
export interface Moment {
  type: 'wrong' | 'pause' | 'hint' | 'answer';
  /** How many of the log's entries had been made. */
  step: number;
  /** How long the player thought first. */
  seconds: number;
  /**
   * Why the move was wrong, or else what the player could have found. `marks` is the position that
   * it explains.
   */
  hint: Hint;
  marks: Marks;
  /** The head of the player's path, if the hint is about the next move from there. */
  head?: Cell;
}

export interface Review extends Skills {
  moments: Moment[];
  /** The technique most worth practising. After a clean game, that is the next one up. */
  practise?: string;
}

/** A pause is long if it is this many tenths of a second, and this many times the player's usual wait. */
const LONG_PAUSE = { tenths: 80, times: 4 };
/**
 * A move that the same stroke takes back within this many tenths of a second was a slip of the
 * hand.
 */
const SLIP_TENTHS = 4;
const WEIGHTS = { wrong: 3, hint: 2, answer: 2, pause: 1 };
/** Each moment takes a hint or two to explain, so this bounds the time of a review. */
const MOST_MOMENTS = 100;
const MOST_CELLS_FOR_SKILLS = 400;

/** Goes through a game's log as a teacher would. */
export function review(puzzle: Puzzle, log: string): Review {
  const entries = parseLog(puzzle, log);
  const wrongOf = judgeFor(puzzle, new Progress(puzzle, log).marks);
  if (!wrongOf) return { moments: [], found: [], missed: [] };
  const longPause = longPauseIn(entries);
  const progress = new Progress(puzzle);
  const moments: Moment[] = [];
  /** Wrong marks made during a trial. They count as mistakes only if the trial is kept. */
  const onTrial: { fresh: Marks; add: () => void }[] = [];
  let wrong = NO_MARKS;

  for (const [step, entry] of entries.entries()) {
    const [before, wrongBefore] = [progress.marks, wrong];
    progress.follow(entry);
    wrong = wrongOf(progress.marks);
    const seconds = entry.tenths / 10;
    const isPause = entry.tenths >= longPause && isOwnMove(entry) && !isHelp(entries[step - 1]);
    const help = entry.action === 'hint' || entry.action === 'answer' ? entry.action : undefined;
    if (help || isPause) {
      // If the board held a mistake then, the hint points that out.
      const seen = whatCouldBeSeen(puzzle, before);
      if (seen.hint.type !== 'done')
        moments.push({ type: help ?? 'pause', step, seconds, ...seen });
    }
    const fresh = withoutMarks(wrong, wrongBefore);
    const isMeant = entry.added.length > 0 && !isSlip(entry, entries[step + 1]);
    if (isMeant && !isBlank(fresh) && !goesOnFrom(puzzle, before, wrongBefore, fresh)) {
      const marks = joinMarks(withoutMarks(before, wrongBefore), marksOfCodes(puzzle, entry.added));
      const add = () =>
        moments.push({ type: 'wrong', step: step + 1, seconds, ...whyWrong(puzzle, marks) });
      if (progress.beforeTrial) onTrial.push({ fresh, add });
      else add();
    }
    if (entry.action === 'end-trial')
      for (const { fresh, add } of onTrial.splice(0))
        if (isBlank(withoutMarks(fresh, wrong))) add();
    if (moments.length >= MOST_MOMENTS) break;
  }
  moments.sort((a, b) => a.step - b.step);
  return { moments, ...lessonsFrom(puzzle, moments, entries, log) };
}

/**
 * Returns a function that picks out the wrong marks, or nothing if the board has no known answer.
 */
function judgeFor(puzzle: Puzzle, last: Marks): ((marks: Marks) => Marks) | undefined {
  const { status, solutions } = solveOnce(puzzle);
  if (!solutions[0]) return undefined;
  const isSolved = standingOf(puzzle, last.lines).solved;
  const answer = new Set(
    (isSolved ? last.lines : edgesOfSolution(puzzle, solutions[0])).map(edgeKey),
  );
  return (marks) => {
    const strays = {
      lines: marks.lines.filter((edge) => !answer.has(edgeKey(edge))),
      crosses: marks.crosses.filter((edge) => answer.has(edgeKey(edge))),
    };
    if (status === 'unique' || isBlank(strays)) return strays;
    // Marks that differ from this answer may fit another, so only those proved wrong count.
    const judged = hint(puzzle, marks);
    return (judged.reason.values as { case?: string }).case === 'certain' ? judged : NO_MARKS;
  };
}

function longPauseIn(entries: Entry[]): number {
  const waits = entries.map(({ tenths }) => tenths).sort((a, b) => a - b);
  return Math.max(LONG_PAUSE.tenths, LONG_PAUSE.times * (waits[(waits.length - 1) >> 1] ?? 0));
}

const isHelp = (entry: Entry | undefined) =>
  ['hint', 'hinted', 'answer'].includes(entry?.action ?? '');

/** A transient entry with no marks only moves the clock on, and is not a move. */
const isOwnMove = (entry: Entry) =>
  !isHelp(entry) && (entry.action !== 'transient' || entry.added.length + entry.removed.length > 0);

const isSlip = ({ added }: Entry, next: Entry | undefined) =>
  (next?.action === 'more' || next?.action === 'transient') &&
  next.tenths < SLIP_TENTHS &&
  added.every((code) => next.removed.includes(code));

/** Whether new wrong marks only carry on a line that had gone wrong already. */
function goesOnFrom(puzzle: Puzzle, before: Marks, wrongBefore: Marks, fresh: Marks): boolean {
  const drawing = new Drawing(puzzle, before.lines);
  return [...fresh.lines, ...fresh.crosses]
    .flat()
    .some((cell) =>
      drawing.links[cell]!.some((first) =>
        edgesOfPath(drawing.follow(cell, first)).some((edge) => hasEdge(wrongBefore.lines, edge)),
      ),
    );
}

function whatCouldBeSeen(puzzle: Puzzle, marks: Marks) {
  const onward = hint(puzzle, marks, { nextMove: true });
  if (onward.type === 'reveal') return { hint: hint(puzzle, marks), marks };
  return { hint: onward, marks, head: kindOf(puzzle).playerPath?.(puzzle, marks.lines).at(-1) };
}

/**
 * Explains a mistake. If no short argument refutes it, this gives the move that was available
 * instead.
 */
function whyWrong(puzzle: Puzzle, marks: Marks) {
  const blame = hint(puzzle, marks);
  if (blame.steps.length > 0) return { hint: blame, marks };
  return whatCouldBeSeen(puzzle, withoutMarks(marks, blame));
}

function lessonsFrom(puzzle: Puzzle, moments: Moment[], entries: Entry[], log: string) {
  const codes = TECHNIQUES.filter(({ kind }) => kind === puzzle.kind).map(({ code }) => code);
  const weightOf = (code: string) =>
    moments.reduce((sum, each) => sum + (each.hint.technique === code ? WEIGHTS[each.type] : 0), 0);
  const missed = codes.filter((code) =>
    moments.some((each) => each.type === 'wrong' && each.hint.technique === code),
  );
  const isUnaided = !entries.some(({ action }) => action === 'answer');
  const isSolved = standingOf(puzzle, new Progress(puzzle, log).marks.lines).solved;
  const needed =
    isUnaided && isSolved && puzzle.rows * puzzle.cols <= MOST_CELLS_FOR_SKILLS
      ? [...hintsThrough(puzzle)].flatMap((each) =>
          each.hint.steps.map(({ technique }) => technique),
        )
      : [];
  const aided = [...missed, ...hintedIn(log)];
  const found = codes.filter((code) => needed.includes(code) && !aided.includes(code));
  const [weakest] = codes.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a));
  const nextUp =
    found.length > 0 ? (codes[codes.indexOf(found.at(-1)!) + 1] ?? codes.at(-1)) : undefined;
  return { found, missed, practise: weakest ?? nextUp };
}
