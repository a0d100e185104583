import { expect, test } from 'vitest';
import { edgesOfPath, tidyEdges } from '../../../engine/core/geometry';
import { EXAMPLE } from '../../../engine/doors/kinds';
import { answerTo } from '../answers';
import { boardOf } from './board';
import { BOXES } from './boxes';
import { LAYERS } from './layers';
import { OTHERS, WHY_NOT_ZIP } from './others';
import { OBLONG, plain, tidy } from './suite';

/** Browsers word their computed styles differently, so each runs these. `read` gives a page's reading. */
export function testEveryLook(read) {
  test.each(Object.entries({ ...BOXES, ...LAYERS }))('%s', async (_, { write, shows }) => {
    for (const [puzzle, line] of [
      [EXAMPLE, []],
      [OBLONG, answerTo(OBLONG).path.slice(0, 17)],
    ]) {
      const isSeen = line.length > 0 && shows !== 'nothing';
      expect(await read(write(boardOf(puzzle, line)))).toEqual({
        state: 'board',
        isByLook: true,
        puzzle: tidy(puzzle),
        trace: {
          filled: isSeen ? line.toSorted((a, b) => a - b) : [puzzle.numbers[0]],
          links: shows === 'links' ? tidyEdges(edgesOfPath(line)) : [],
        },
      });
    }
  });

  test('a mirrored board is read as it is seen', async () => {
    const flip = (index) => index + 6 - 2 * (index % 7);
    const walls = EXAMPLE.walls.map((wall) => wall.map(flip));
    expect((await read(`${plain()}<style>main { scale: -1 1 }</style>`)).puzzle).toEqual(
      tidy({ ...EXAMPLE, numbers: EXAMPLE.numbers.map(flip), walls }),
    );
  });

  test.each(Object.entries(OTHERS))('%s is no board', async (name, html) => {
    const [, why] = Object.entries(WHY_NOT_ZIP).find(([word]) => name.includes(word)) ?? [];
    expect(await read(html)).toEqual({
      state: 'absent',
      onGamePage: false,
      ...(why && { reason: expect.stringMatching(why) }),
    });
  });
}
