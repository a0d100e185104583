import { afterAll, expect, test } from 'vitest';
import { range } from '../../engine/core/geometry';
import { CELL_PX, sameBoardAs } from '../../platform/page-reader/pictured/same-board';
import { openCanvas } from '../support/canvas';
import { gameFor, STYLES } from '../support/other-games';
import { paintGame } from '../support/paint-game';
import { puzzleFor } from '../support/screenshots';

const canvas = await openCanvas(STYLES.fonts);
afterAll(canvas.close);

/** A game's board with some changes, drawn `scale` times as large. */
async function pixelsOf(game, changes = {}, scale = 1) {
  const [board] = game.boards;
  const { rows, cols } = board.puzzle;
  const cell = Math.round(board.cell * scale);
  const side = cell * cols;
  const boards = [{ ...board, left: 20, top: 20, cell, ...changes }];
  const scene = {
    ...game,
    width: side + 40,
    height: side + 40,
    boards,
    crop: [20, 20, side, side],
  };
  const { data } = await canvas.decode(await canvas.paint(scene, paintGame), {
    scale: CELL_PX / cell,
  });
  return { rows, cols, data };
}

test.each(range(12).map((index) => index + 2))(
  'game %i is known when played on or redrawn, and told from boards much like it',
  async (number) => {
    const game = gameFor(number);
    const [{ puzzle, path }] = game.boards;
    const { numbers, walls } = puzzle;
    const before = await pixelsOf(game);
    const isSame = async (changes, scale) =>
      sameBoardAs(before, numbers)(await pixelsOf(game, changes, scale), !!scale);
    const other = puzzleFor(`other ${number}`, puzzle.cols).puzzle;
    const swapped = numbers.with(-1, numbers.at(-2)).with(-2, numbers.at(-1));
    expect({
      played: await isSame({ line: path.slice(0, 20) }),
      smaller: await isSame({}, 0.8),
      larger: await isSame({}, 1.5),
      other: await isSame({ puzzle: other }),
      otherAndLarger: await isSame({ puzzle: other }, 1.2),
      swapped: await isSame({ puzzle: { ...puzzle, numbers: swapped } }),
      wallGone: await isSame({ puzzle: { ...puzzle, walls: walls.slice(1) } }),
      wallAdded: await isSame({ puzzle: { ...puzzle, walls: [...walls, path.slice(8, 10)] } }),
    }).toEqual({
      ...{ played: true, smaller: true, larger: true },
      ...{ other: false, otherAndLarger: false, swapped: false, wallGone: false, wallAdded: false },
    });
  },
);
