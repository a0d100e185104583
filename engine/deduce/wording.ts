import { directionOf, placeOf } from '../geometry';
import { kindOf } from '../kinds';
import type { Cell, Edge, Puzzle } from '../puzzle';
import type { Finding } from '../search/findings';
import { gridOf } from '../search/grid';
import { edgeOf, isLine, type Literal } from '../search/literal';
import type { RuleUse } from '../search/rule';
import type { Inference } from './next-step';
import { isSupposition } from './suppositions';

const PEARL_RULES = {
  'white-straight': (pearl: string) => `the loop goes straight through ${pearl}`,
  'white-turn': (pearl: string) => `the loop turns just before or after ${pearl}`,
  'black-turn': (pearl: string) => `the loop turns on ${pearl}`,
  'black-straight': (pearl: string) =>
    `the loop runs straight for two cells each way from ${pearl}`,
};

/** Puts the reasoning about one puzzle into words. */
export class Wording {
  constructor(
    private readonly puzzle: Puzzle,
    /** Moves are told as seen from this cell, where they touch it. */
    private readonly viewpoint?: Cell,
  ) {}

  /** One sentence: why `key` holds, and the line that follows from it. */
  sentence(key: Inference, last: Inference): string {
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
    const [first, second] = gridOf(this.puzzle).cellsOf(edgeOf(literal));
    const move: Edge = second === this.viewpoint ? [second, first] : [first, second];
    return `${directionOf(move)} from ${this.name(move[0])}`;
  }

  name(cell: Cell): string {
    const number = kindOf(this.puzzle).numberAt?.(this.puzzle, cell);
    const place = placeOf(this.puzzle, cell);
    if (number === undefined) return place;
    return this.puzzle.kind === 'numberlink' ? `the ${number} at ${place}` : `the ${number}`;
  }

  /** What goes wrong when a rule is broken, to follow "would". */
  consequence({ rule, cells }: RuleUse): string {
    const numbers = () => cells.map((cell) => kindOf(this.puzzle).numberAt?.(this.puzzle, cell));
    switch (rule) {
      case 'stranded':
        return `strand ${this.cell(cells[0]!)}`;
      case 'branch':
        return `make the line branch at ${this.name(cells[0]!)}`;
      case 'loop':
        return 'close a loop';
      case 'order':
        return `join ${numbers().join(' to ')} out of order`;
      case 'early-finish':
        return 'finish the line before every cell is filled';
      case 'mismatch':
        return `join ${numbers().join(' to ')}`;
      case 'short-loop':
        return 'close the loop before it has every pearl';
      case 'loop-done':
        return 'close the loop and leave other line outside it';
      case 'no-loop':
        return 'leave no loop at all';
      case 'white-straight':
      case 'white-turn':
      case 'black-turn':
      case 'black-straight':
        return `break the rule that ${this.pearlRule(rule, cells[0]!)}`;
      case 'pocket':
        return 'cut off the marked pocket';
      default:
        return 'break a rule at the marked cells';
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
      case 'white-straight':
      case 'white-turn':
      case 'black-turn':
      case 'black-straight':
        return this.pearlRule(use.rule, use.cells[0]!);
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
        return `going ${this.move(marks[0]!)} would ${this.consequence(use)}`;
    }
  }

  private pearlRule(rule: keyof typeof PEARL_RULES, pearl: Cell): string {
    return PEARL_RULES[rule](`the ${rule.split('-')[0]} pearl at ${this.name(pearl)}`);
  }

  private cell(cell: Cell): string {
    const name = this.name(cell);
    return name.startsWith('the') ? name : `the cell at ${name}`;
  }
}

const capitalise = (text: string) => text[0]!.toUpperCase() + text.slice(1);
