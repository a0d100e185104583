import { edgesOfPath, pathsOfEdges, withoutEdges } from '../core/geometry';
import type { Difficulty, Edge, Marks, Solution } from '../core/puzzle';
import type { Reason } from '../core/reason';
import type { Trace } from '../core/seen-grid';
import { kindOf, type Puzzle } from '../kinds/light';
import { waysLeft, withoutDeadEnds } from '../play/stroke';
import { createPathFollower, createSeenPath } from '../play/trace';
import type { Hint } from '../techniques/teacher';
import { check } from './check';
import type { SeededChoice } from './choices';
import { draftOf } from './draft';
import type { ReviewOptions } from './review';
import type { SolveResult } from './solve';

/** One go at a puzzle. Its moves are in its log, which is stored apart. */
export interface Game {
  id: string;
  puzzle: Puzzle;
  difficulty?: Difficulty;
  /** What it was generated from, perhaps by an edition that is gone. Any other puzzle has none. */
  options?: SeededChoice;
  /** Says so if it does not have exactly one answer. */
  notice?: string;
  /** Whether it has an answer only under its kind's other rules. Games from before those rules lack it. */
  needsVariant?: boolean;
  /** Whether its proof and grade are still to come. */
  isUnchecked?: boolean;
  /** Whether it was played on a page, under the overlay. */
  isFromPage?: boolean;
  /** Whether it was opened by its address, which may have been only for a look. */
  isFromLink?: boolean;
  /** Whether some of it was played before its clock began: before the overlay opened, or in a file that was pasted. */
  isPartlyTimed?: boolean;
  isPaused?: boolean;
  /** Whether a stroke is under way. If a game is opened so, its last stroke was cut off. */
  isMidStroke?: boolean;
  /** In seconds, from a result that a friend shared. */
  timeToBeat?: number;
  /** Whether a hint or the answer was shown, which rules out a best time. */
  helped: boolean;
  /** Whether the puzzle had been played before, which also rules one out. */
  isReplay?: boolean;
  seconds: number;
  finishedIn?: number;
  skills?: Skills;
  /** In milliseconds since 1970. The game that was opened last is the one in play. */
  openedAt?: number;
  playedAt: number;
  /** Of two copies of a game, the one that changed later stands. */
  changedAt: number;
}

export type LoggedGame = { game: Game; log: string };

/** The techniques that a finished game needed and got unaided, and those that it stumbled on. */
export interface Skills {
  found: string[];
  missed: string[];
}

/** The technique that a hint is filed under. A reveal has none, nor has a doubt about a mark. */
export const techniqueShownBy = ({ type, technique, reason }: Hint) =>
  type === 'reveal' || Reflect.get(reason.values, 'case') === 'unsure' ? undefined : technique;

/** What a game's record tells its review. */
export const reviewOptionsOf = (game: Game): ReviewOptions => ({
  status: statusOf(game),
  practising: game.options?.technique,
});

export interface Standing {
  solved: boolean;
  broken: Reason[];
  /** Says how many cells are empty, once all that is lacking is to fill them. */
  unfilled?: string;
}

export function standingOf(puzzle: Puzzle, lines: Edge[]): Standing {
  const kind = kindOf(puzzle);
  const faults = check(puzzle, lines);
  const lacksOnlyCells = lines.length > 0 && faults.length === 1 && faults[0]!.code === 'empty';
  const count = faults[0]?.cells.length;
  return {
    solved: faults.length === 0,
    broken: faults.filter(({ code }) => !kind.unfinished.includes(code)),
    unfilled: lacksOnlyCells
      ? `${kind.allJoined}, but ${count} ${count === 1 ? 'cell is' : 'cells are'} still empty.`
      : undefined,
  };
}

export const strokeRulesOf = (puzzle: Puzzle) => kindOf(puzzle).strokeRules(puzzle);

/** The answer, if the marks have left nothing else open. */
export function answerLeftBy(puzzle: Puzzle, marks: Marks): Edge[] | undefined {
  const rules = strokeRulesOf(puzzle);
  const ways = waysLeft(rules, marks);
  return [ways, withoutDeadEnds(rules, ways)].find(
    (lines) => withoutEdges(marks.lines, lines).length === 0 && check(puzzle, lines).length === 0,
  );
}

export const edgesOfSolution = (puzzle: Pick<Puzzle, 'kind'>, solution: Solution): Edge[] =>
  solution.flatMap(kindOf(puzzle).edgesAlong);

/** Gives the player's lines at each reading of a game on a page. The `answer` is empty until it is known. */
export function createFollower() {
  const followPath = createPathFollower();
  return (puzzle: Puzzle, trace: Trace, answer: Edge[]): Edge[] => {
    const [start] = kindOf(puzzle).playerPath?.(puzzle, []) ?? [];
    if (start === undefined) return trace.links;
    const [guide = []] = pathsOfEdges(answer);
    return edgesOfPath(followPath({ ...draftOf(puzzle), start }, trace, guide));
  };
}

/** Like a follower, but it gives only the lines that were seen, and none that was guessed. */
export function createSeenLines(puzzle: Puzzle, before: Edge[]): (trace: Trace) => Edge[] {
  const path = kindOf(puzzle).playerPath?.(puzzle, before);
  if (!path) return ({ links }) => links;
  const pathSeen = createSeenPath({ ...draftOf(puzzle), start: path[0]! }, path);
  return (trace) => edgesOfPath(pathSeen(trace));
}

const SEVERAL_ANSWERS = 'This puzzle has more than one answer.';

/** How many answers a game's puzzle is known to have, so that it need not be proved again. */
export function statusOf({ isUnchecked, notice }: Pick<Game, 'isUnchecked' | 'notice'>) {
  if (isUnchecked) return undefined;
  return !notice ? 'unique' : notice === SEVERAL_ANSWERS ? 'multiple' : undefined;
}

/** Says so if a puzzle does not have exactly one answer. */
export function noticeOf(
  puzzle: Puzzle,
  { status, reason, needsVariant }: SolveResult & Pick<Game, 'needsVariant'>,
) {
  if (needsVariant)
    return `${status === 'none' ? 'This puzzle has an answer only' : 'An answer was found only'} if ${kindOf(puzzle).variant?.when}.`;
  return {
    unique: undefined,
    multiple: SEVERAL_ANSWERS,
    none: `This puzzle has no answer. ${reason?.message}`,
    unproved: 'This puzzle has an answer, but it could not be proved to be the only one.',
    limit: 'No answer was found in time, so this puzzle may have none.',
    invalid: reason?.message,
  }[status];
}
