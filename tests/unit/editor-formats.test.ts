import { expect, test } from 'vitest';
import { range } from '../../engine/doors/core';
import { draftOf, puzzleOf } from '../../engine/doors/kinds';
import { memoryArea } from '../../platform/shared/storage/area';
import { editorFormat } from '../../platform/shared/storage/editor-formats';
import { openStore } from '../../platform/shared/storage/store';
import { ONE_PATH } from '../support/boards';

const pictureOf = (name) => `data:image/jpeg;base64,${name}`;
const DOUBTS = { cells: [4], walls: [], notes: [] };
const doubted = (name) => ({
  draft: draftOf(ONE_PATH),
  source: 'picture',
  doubts: { ...DOUBTS, picture: pictureOf(name) },
});

async function roundTrip(history) {
  const area = memoryArea();
  await openStore(area, editorFormat).save({ kind: 'zip', histories: { zip: history } });
  const { histories } = await openStore(area, editorFormat).load();
  return { text: JSON.stringify(await area.get(null)), loaded: histories.zip };
}

test('the picture of a board that was edited many times is stored once', async () => {
  const history = { past: range(30).map(() => doubted('a')), present: doubted('a'), future: [] };
  const { text, loaded } = await roundTrip(history);
  expect(text.match(/data:image/g)).toHaveLength(1);
  expect(loaded).toEqual(history);
});

test('a reading that is too old to keep its picture keeps its doubts', async () => {
  const { loaded } = await roundTrip({
    past: range(9).map(doubted),
    present: doubted(9),
    future: [],
  });
  expect(loaded.past.map(({ doubts }) => doubts)).toEqual([
    DOUBTS,
    DOUBTS,
    ...range(7).map((index) => doubted(index + 2).doubts),
  ]);
});

test('both of version 1’s editors open whole, with their histories, doubts and variants', async () => {
  const zip = (numbers, more) => ({ rows: 3, cols: 3, numbers, walls: [[0, 3]], ...more });
  const sketch = (clues, more) => ({ rows: 2, cols: 3, clues, ...more });
  const area = memoryArea();
  const data = {
    editor: { past: [zip([2, null, 6], { openEnd: true })], present: zip([0, 4, 8]), future: [] },
    reviews: [{ of: zip([0, 4, 7]), picture: pictureOf('a'), doubts: DOUBTS }],
    sketches: {
      numberlink: {
        past: [],
        present: sketch([1, 0, 1, 3, 0, 3], { hasVariant: true }),
        future: [],
      },
      pearl: {
        past: [],
        present: sketch([0, 0, 0, 0, 0, 0]),
        future: [sketch([2, 1, 0, 0, 0, 0])],
      },
    },
  };
  for (const key in data) await area.set({ [key]: { version: 1, data: data[key] } });

  const { histories } = await openStore(area, editorFormat).load();
  expect(histories.zip).toEqual({
    past: [
      {
        draft: { ...draftOf(ONE_PATH), clues: [0, 0, 1, 0, 0, 0, 3, 0, 0], isVariant: true },
        source: 'hand',
      },
    ],
    present: doubted('a'),
    future: [],
  });
  expect(puzzleOf(histories.numberlink.present.draft)).toMatchObject({
    pairs: [
      [0, 2],
      [3, 5],
    ],
    emptyCells: true,
  });
  expect(puzzleOf(histories.pearl.future[0].draft)).toMatchObject({ white: [1], black: [0] });
});
