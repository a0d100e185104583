import { Drawing } from '../../core/drawing';
import { Budget, findSolutions } from '../../search/search';
import type { Fix, HeavyKind, Reduction } from '../kind';
import { pearlGenerator } from './generator/generate';
import type { PearlOptions, PearlPuzzle } from './puzzle';
import { pearlReader } from './reader';
import { pearlFailures, pearlRules } from './rules';
import { pearlTeaching } from './teaching';

const FIX_NODES = 5000;

/** Dark themes disagree on which pearl is which, so a whole board may have been read the wrong way round. */
function suggestFixes({ white, black, ...rest }: PearlPuzzle): Fix<PearlPuzzle>[] {
  const puzzle = { ...rest, white: black, black: white };
  const { found, cutShort } = findSolutions(pearlRules(puzzle), new Budget(FIX_NODES));
  const fix = { puzzle, description: 'Swap black and white', cells: [...white, ...black] };
  return found.length === 1 && !cutShort ? [fix] : [];
}

function* reductions(puzzle: PearlPuzzle): Generator<Reduction<PearlPuzzle>> {
  for (const cell of [...puzzle.white, ...puzzle.black]) {
    const others = (cells: number[]) => cells.filter((each) => each !== cell);
    const [white, black] = [others(puzzle.white), others(puzzle.black)];
    yield { puzzle: { ...puzzle, white, black }, cells: [cell] };
  }
}

export const heavyPearl: HeavyKind<PearlPuzzle, PearlOptions> = {
  rules: pearlRules,
  solutionOf: (puzzle, lines) => [new Drawing(puzzle, lines).follow(lines[0]![0])],
  failures: pearlFailures,
  suggestFixes,
  reductions,
  teaching: pearlTeaching,
  generator: pearlGenerator,
  reader: pearlReader,
};
