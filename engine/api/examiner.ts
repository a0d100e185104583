import { edgeKey } from '../core/geometry';
import type { Edge, Marks, Solution } from '../core/puzzle';
import { heavyKindOf } from '../kinds/heavy';
import type { Puzzle } from '../kinds/light';
import { Budget } from '../search/search';
import type { Hint } from '../techniques/teacher';
import { edgesOfSolution } from './game';
import { hintFor, judge, type HintOptions, type Judged } from './hint';
import type { SolveResult } from './solve';

/** For all of one review's searches and hints, in decisions of the search. It is a few seconds. */
const REVIEW_BUDGET = 50_000;
/** No one position may use up the budget. */
const POSITION_BUDGET = 2500;
/** What other work costs for each cell of the board, in decisions that take as long. */
const COST = { startingSearch: 0.1, hint: 0.1, supposition: 6, reveal: 18 };

/** One answer, and what is known of any others. */
class KnownAnswer {
  private readonly keys: Set<string>;

  constructor(
    puzzle: Puzzle,
    readonly status: SolveResult['status'],
    readonly solutions: [Solution],
  ) {
    this.keys = new Set(edgesOfSolution(puzzle, solutions[0]).map(edgeKey));
  }

  has = (edge: Edge) => this.keys.has(edgeKey(edge));

  straysIn = ({ lines, crosses }: Marks): Marks => ({
    lines: lines.filter((edge) => !this.has(edge)),
    crosses: crosses.filter(this.has),
  });
}

/** Judges and explains the positions of one game, within one budget. */
export class Examiner {
  private readonly budget = new Budget(REVIEW_BUDGET);
  /** Hints start from the search's own answer, as they did during the game. */
  private readonly first: KnownAnswer;
  /** Moves are set against the answer that the player is heading for. */
  private followed: KnownAnswer;

  /** `own` is the answer that the player ended with. */
  constructor(
    private readonly puzzle: Puzzle,
    { status, solutions: [first] }: Pick<SolveResult, 'status' | 'solutions'>,
    own?: Solution,
  ) {
    this.first = new KnownAnswer(puzzle, status === 'limit' ? 'unproved' : status, [first ?? own!]);
    this.followed = this.first;
    if (own) this.follow(edgesOfSolution(puzzle, own));
  }

  get shareSpent() {
    return Math.min(1, this.budget.spent / this.budget.limit);
  }

  /** The marks that differ from the answer. Unless that is the only one, they may not be wrong. */
  straysIn(marks: Marks): Marks {
    return this.followed.straysIn(marks);
  }

  /** Judges the marks after a move. If they fit another answer, that is followed from now on. */
  judgeMove(marks: Marks): Judged | undefined {
    // A quarter of the budget is kept for explaining what has been proved.
    if (this.shareSpent > 0.75) return undefined;
    const judged = this.judge(marks, this.followed);
    if (judged) this.follow([...judged.judgement.solution].map((id) => judged.grid.cellsOf(id)));
    return judged;
  }

  /** Gives nothing once the budget is spent. */
  explain(judged: Judged | undefined, options?: HintOptions): Hint | undefined {
    if (!judged || this.budget.left === 0) return undefined;
    const hint = hintFor(judged, options);
    const isLocal = hint.type === 'mistake' || (options?.nextMove && judged.path.length > 0);
    // Any other hint that supposes has tried edges all over the board, and a reveal has tried them all.
    const work =
      hint.type === 'reveal' ? 'reveal' : hint.technique === 'supposition' ? 'supposition' : 'hint';
    this.budget.spent += this.costOf(isLocal ? 'hint' : work);
    return hint;
  }

  hint(marks: Marks, options?: HintOptions): Hint | undefined {
    return this.budget.left > 0 ? this.explain(this.judge(marks, this.first), options) : undefined;
  }

  /** Gives nothing if that could take more searches than the budget can pay for. */
  private judge(marks: Marks, answer: KnownAnswer): Judged | undefined {
    const { lines, crosses } = answer.straysIn(marks);
    const mostSearches = answer.status === 'unique' ? 0 : lines.length + crosses.length;
    const cost = this.costOf('startingSearch');
    if (mostSearches * cost > this.budget.left) return undefined;
    const share = new Budget(Math.min(POSITION_BUDGET, this.budget.left));
    const judged = judge(this.puzzle, marks, answer, share);
    const searches = Math.min(mostSearches, judged.judgement.wrong.length + 1);
    this.budget.spent += share.spent + searches * cost;
    return judged;
  }

  private follow(lines: Edge[]) {
    if (lines.every(this.followed.has)) return;
    const solution = heavyKindOf(this.puzzle).solutionOf(this.puzzle, lines);
    this.followed = new KnownAnswer(this.puzzle, 'multiple', [solution]);
  }

  private costOf(work: keyof typeof COST) {
    return Math.ceil(COST[work] * this.puzzle.rows * this.puzzle.cols);
  }
}
