import { defineReasons } from '../../../core/reason';
import type { EdgeId } from '../../../search/grid';
import { line } from '../../../search/literal';
import {
  drawn,
  marksEnclosing,
  openEdges,
  type Finding,
  type Technique,
} from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { areasPartedBy, circuitHashes, loopWays, whyVisited } from './areas';

const say = defineReasons({
  bottleneck:
    'The loop must visit both the lit area and the rest of the board. Only two openings join them, so it uses both.',
});

export const bottleneck: Technique<PearlPuzzle> = {
  code: 'bottleneck',
  name: 'One way in, one way out',
  lesson:
    'If an area holds a pearl or a piece of line, and so does the rest of the board, the loop must go in and come out again. When only two openings join them, it uses both.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [13, 17, 22], black: [10] },
    marks: drawn([
      [21, 22, 23],
      [16, 17, 18],
      [1, 0, 5, 10, 11, 12],
    ]),
  },
  sentences: say.sentences,
  findAll(board) {
    const ways = loopWays(board);
    const hashes = circuitHashes(board, ways);
    const alike = new Map<number, EdgeId>();
    const findings: Finding[] = [];
    for (const door of openEdges(board)) {
      const other = alike.get(hashes[door]!);
      alike.set(hashes[door]!, door);
      // Two doors of one cell part nothing that matters, or are plain to see.
      if (
        other === undefined ||
        new Set([door, other].flatMap((edge) => board.grid.cellsOf(edge))).size < 4
      )
        continue;
      const [cells, rest] = areasPartedBy(board, ways, [door, other]) ?? [];
      const inside = cells && whyVisited(board, cells);
      const outside = inside && whyVisited(board, rest!);
      if (outside)
        findings.push({
          marks: [line(other), line(door)],
          uses: [...marksEnclosing(board, cells), ...inside, ...outside],
          reason: say('bottleneck', { cells }),
        });
    }
    return findings;
  },
};
