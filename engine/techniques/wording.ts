import { directionOf } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { capitalise, formatPlace, placeOf } from '../core/words';
import type { Finding } from '../search/findings';
import { gridOf } from '../search/grid';
import { edgeOf, isLine, type Literal } from '../search/literal';
import { searchReason } from '../search/reasons';
import { UNNAMED, type RuleUse } from '../search/rule';
import type { Inference } from './next-step';
import { isSupposition } from './suppositions';
import type { Vocabulary } from './teaching';

/** The rules that kinds share, plainest first. A kind's own come between the two lists. */
export const CELL_RULES = ['full', 'ways-out', 'dead-end', 'loop'];
export const DEEP_RULES = ['pocket', 'bottleneck', 'checkerboard', 'supposition'];

/** Puts the reasoning about one puzzle into words. */
export class Wording {
  constructor(
    readonly size: Size,
    private readonly vocabulary: Vocabulary,
    /** Moves are told as seen from this cell, where they touch it. */
    private readonly viewpoint?: Cell,
  ) {}

  seenFrom(viewpoint: Cell | undefined) {
    return new Wording(this.size, this.vocabulary, viewpoint);
  }

  /** Higher for a rule that takes more seeing. */
  depthOf(rule: string): number {
    return [...CELL_RULES, ...Object.keys(this.vocabulary.rules), ...DEEP_RULES].indexOf(rule);
  }

  deduction(key: Inference, last: Inference): Reason {
    const { rule, cells } = key.use;
    return { code: rule, values: {}, message: this.sentence(key, last), cells: [...cells] };
  }

  /** Why a puzzle has no solution, from the rule that the search ended on. */
  failure(use: RuleUse): Reason {
    const { rule, cells } = use;
    if (rule === UNNAMED.rule) return searchReason('no-solution', { cells });
    const message = `The forced moves would ${this.consequence(use)}.`;
    return { code: rule, values: {}, message, cells };
  }

  /** One sentence: why `key` holds, and the line that follows from it. */
  private sentence(key: Inference, last: Inference): string {
    if (isSupposition(key.use) && key === last)
      return capitalise(
        `${this.because(key)}, so it must go ${this.move(key.marks[0]!).split(' ')[0]}.`,
      );
    const ways = last.marks.length === 2 ? 'both marked ways' : 'all the marked ways';
    const action = last.marks.length > 1 ? `use ${ways}` : `go ${this.move(last.marks[0]!)}`;
    // A cell that the sentence has just named is not named twice.
    const reason = this.because(key);
    const from = / from .*/.exec(action)?.[0] ?? '';
    const isRepeat =
      (key.use.rule === 'ways-out' && key === last && key.use.cells[0] === this.viewpoint) ||
      reason.endsWith(from.replace(' from', '')) ||
      (!isSupposition(key.use) && reason.includes(`${from} `));
    // Where the key step only crosses out, the cell that this leaves without a choice is named.
    const link =
      key !== last && last.use.rule === 'ways-out' && last.marks.length > 1
        ? `, which leaves ${this.cell(last.use.cells[0]!)} only two ways out`
        : '';
    return capitalise(
      `${reason}${link}, so the line must ${isRepeat ? action.replace(from, '') : action}.`,
    );
  }

  /** Why an edge is crossed out on the way. */
  aside = (inference: Inference) => capitalise(`${this.because(inference)}.`);

  /** Such as "right from the 4". */
  move(literal: Literal): string {
    const [first, second] = gridOf(this.size).cellsOf(edgeOf(literal));
    const move: Edge = second === this.viewpoint ? [second, first] : [first, second];
    return `${directionOf(move)} from ${this.name(move[0])}`;
  }

  private name(cell: Cell): string {
    return this.vocabulary.clueName?.(cell) ?? formatPlace(placeOf(this.size, cell));
  }

  /** What goes wrong when a rule is broken, to follow "would". */
  private consequence({ rule, cells }: RuleUse): string {
    switch (rule) {
      case 'stranded':
        return `strand ${this.cell(cells[0]!)}`;
      case 'branch':
        return `make the line branch at ${this.name(cells[0]!)}`;
      case 'loop':
        return 'close a loop';
      case 'pocket':
        return 'cut off the marked pocket';
      default:
        return this.vocabulary.rules[rule]?.broken(cells) ?? 'break a rule at the marked cells';
    }
  }

  private because({ use, marks }: Inference): string {
    if (isSupposition(use)) {
      const supposed = use.chain[0]!;
      const going = `${isLine(supposed) ? 'went' : 'did not go'} ${this.move(supposed)}`;
      return `if the line ${going}, ${use.chain.length > 1 ? 'the moves that follow' : 'that'} would ${this.consequence(use.outcome)}`;
    }
    switch (use.rule) {
      case 'ways-out':
        return `${this.cell(use.cells[0]!)} has only ${marks.length > 1 ? 'two ways out' : 'one way left'}`;
      case 'full':
        return `${this.cell(use.cells[0]!)} already has all its line`;
      case 'dead-end':
        return `${this.cell(use.cells[0]!)} is a dead end`;
      case 'bottleneck': {
        const { proves } = use as Finding;
        if (proves.length > 1) return 'the marked region has only two ways in and out';
        return isLine(proves[0]!)
          ? 'the marked region holds an odd number of line ends, and the spare one has only one way out'
          : 'the line ends in the marked region must pair off there, as one leaving by its last way out would strand another';
      }
      case 'checkerboard':
        return 'the line alternates between light and dark cells, and the marked region has so many of one shade that it must use every way out from that shade and none from the other';
      default:
        return (
          this.vocabulary.rules[use.rule]?.stated?.(use.cells) ??
          `going ${this.move(marks[0]!)} would ${this.consequence(use)}`
        );
    }
  }

  private cell(cell: Cell): string {
    const name = this.name(cell);
    return name.startsWith('the') ? name : `the cell at ${name}`;
  }
}
