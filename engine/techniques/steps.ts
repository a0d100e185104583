import type { Direction } from '../core/geometry';
import type { Edge, Marks } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { edgeOf, Grid, isLine, type Literal } from '../search/grid';
import { illustrationOf, type Illustration } from './illustration';
import type { Inference, Refutation } from './proof';
import { hintReason, told } from './reasons';
import { findingAgainst, type Finding } from './technique';

/** One sentence of a hint, with the marks that it makes. */
export interface Step extends Marks, Illustration {
  technique: string;
  reason: Reason;
  /** The marks that it rests on: the player's own, or those of earlier steps. */
  uses: Marks;
  /** Whether it holds only inside a supposition. Its marks are then not among the hint's. */
  supposed: boolean;
  /** A supposition opens with an assumption and ends on a contradiction. Routine steps come last. */
  role: 'deduction' | 'assumption' | 'contradiction' | 'routine';
  /** The edge that its sentence calls the ringed gap, or its move. */
  gap?: Edge;
}

export function marksFrom(grid: Grid, literals: Literal[]): Marks {
  const edges = (some: Literal[]) => [...new Set(some)].map((mark) => grid.cellsOf(edgeOf(mark)));
  return {
    lines: edges(literals.filter(isLine)),
    crosses: edges(literals.filter((mark) => !isLine(mark))),
  };
}

function stepOf(
  grid: Grid,
  technique: string,
  finding: Finding,
  role: Step['role'],
  supposed: boolean,
): Step {
  const { marks, uses, reason, tried } = finding;
  return {
    ...marksFrom(grid, marks),
    technique,
    reason,
    uses: marksFrom(grid, uses),
    supposed,
    role,
    ...(tried !== undefined && { gap: grid.cellsOf(edgeOf(tried)) }),
    ...illustrationOf(finding),
  };
}

/** A supposition, from the mark that it tries to the rule that this breaks. */
function supposedSteps(
  grid: Grid,
  { tried, chain, technique, breach }: Refutation,
  move?: Direction,
): Step[] {
  const cells = grid.cellsOf(edgeOf(tried));
  const { parts = [] } = breach;
  const last = parts.at(-1) ?? breach;
  const reason = move
    ? hintReason('supposition/move', { move, cells })
    : hintReason(isLine(tried) ? 'supposition/line' : 'supposition/cross', { cells });
  return [
    stepOf(grid, 'supposition', { marks: [tried], uses: [], reason, tried }, 'assumption', true),
    ...chain.flatMap((each) =>
      (each.parts ?? [each]).map((part) => stepOf(grid, each.technique, part, 'deduction', true)),
    ),
    ...parts.slice(0, -1).map((part) => stepOf(grid, technique, part, 'deduction', true)),
    stepOf(
      grid,
      technique,
      { ...last, marks: [], reason: told(last, 'end') },
      'contradiction',
      true,
    ),
  ];
}

/** Why a mark that the player has made is wrong. */
export function blamingSteps(grid: Grid, refutation: Refutation, move?: Direction): Step[] {
  const { tried, chain, technique, breach } = refutation;
  if (chain.length > 0 || breach.parts) {
    const [assumption, ...rest] = supposedSteps(grid, refutation, move);
    const own = hintReason(isLine(tried) ? 'supposition/own-line' : 'supposition/own-cross', {
      cells: assumption!.reason.cells,
    });
    return [move ? assumption! : { ...assumption!, reason: own }, ...rest];
  }
  const reason = told(breach, move ? 'move' : isLine(tried) ? 'own-line' : 'own-cross', move);
  return [
    stepOf(
      grid,
      technique,
      { ...findingAgainst(tried, breach), marks: [tried], reason },
      'contradiction',
      true,
    ),
  ];
}

export function stepsOf(
  grid: Grid,
  inferences: Inference[],
  role: 'deduction' | 'routine',
): Step[] {
  return inferences.flatMap((inference) => {
    const { refutation, technique, reason } = inference;
    const { move } = reason.values as { move?: Direction };
    return [
      ...(refutation ? supposedSteps(grid, refutation, move) : []),
      stepOf(grid, refutation ? 'supposition' : technique, inference, role, false),
    ];
  });
}
