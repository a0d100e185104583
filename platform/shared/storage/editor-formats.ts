import * as v from 'valibot';
import { areEdges, closeGaps, cluesFrom, isCell } from '../../../engine/doors/core';
import { byKind, type Draft, type KindName, type Reading } from '../../../engine/doors/kinds';
import { cell, count, draft, edge, historyOf, kindName, marks } from '../schemas';
import type { Items } from './area';
import { defineFormat } from './store';

/** The editor's boards and the correction of a page's board: each a history of readings. */

type History<Value> = { past: Value[]; present: Value; future: Value[] };

const inOrder = <Value>({ past, present, future }: History<Value>) => [...past, present, ...future];

const mapHistory = <From, To>(history: History<From>, map: (value: From) => To): History<To> => ({
  past: history.past.map(map),
  present: map(history.present),
  future: history.future.map(map),
});

const doubts = v.object({ cells: v.array(cell), walls: v.array(edge), notes: v.array(v.string()) });
const picture = v.pipe(v.string(), v.startsWith('data:image/'));

/** A picture is about 50 kB, so older readings keep their doubts but lose their pictures. */
const PICTURES_KEPT = 8;

/** Each edit of a doubted board is another reading with the same picture, which is stored only once. */
function packHistory(history: History<Reading>) {
  const newestFirst = [history.present, ...inOrder(history).reverse()];
  const pictures = [...new Set(newestFirst.flatMap(({ doubts }) => doubts?.picture ?? []))];
  pictures.splice(PICTURES_KEPT);
  const packed = mapHistory(history, ({ doubts, ...reading }) => ({
    ...reading,
    ...(doubts && { doubts: { ...doubts, picture: pictures.indexOf(doubts.picture ?? '') } }),
  }));
  return { ...packed, pictures };
}

const packEach = (historyFor: (kind: KindName) => History<Reading> | undefined) =>
  byKind((kind) => {
    const history = historyFor(kind);
    return history && packHistory(history);
  });

const packedReading = v.object({
  draft,
  source: v.picklist(['hand', 'text', 'picture', 'page', 'game']),
  isFromSolve: v.optional(v.boolean()),
  marks: v.optional(marks),
  doubts: v.optional(v.object({ ...doubts.entries, picture: v.number() })),
});

const packedHistory = v.pipe(
  v.object({ ...historyOf(packedReading).entries, pictures: v.array(picture) }),
  v.transform((history) =>
    mapHistory(history, ({ doubts, ...reading }): Reading => ({
      ...reading,
      ...(doubts && { doubts: { ...doubts, picture: history.pictures[doubts.picture] } }),
    })),
  ),
);

export const editorFormat = defineFormat({
  key: 'editor',
  schema: v.object({
    kind: kindName,
    histories: v.partial(v.object(byKind(() => packedHistory))),
  }),
  pack: ({ kind, histories }) => ({ kind, histories: packEach((each) => histories[each]) }),
  initial: { kind: 'zip', histories: {} },
  formerKeys: ['reviews', 'sketches'],
  migrations: [joinEditors],
});

export const correctionFormat = defineFormat({
  key: 'correction',
  schema: v.nullable(v.object({ of: draft, history: packedHistory })),
  pack: (saved) => saved && { ...saved, history: packHistory(saved.history) },
  initial: null,
  migrations: [toCorrectedReadings],
});

// Version 1 had two editors. One held Zip boards, with their doubts under the key `reviews`. The
// other held the other kinds, under the key `sketches`.

const oldZip = v.pipe(
  v.object({
    rows: count,
    cols: count,
    numbers: v.array(v.nullable(cell)),
    walls: v.array(edge),
    openEnd: v.optional(v.literal(true)),
  }),
  v.check((board) => board.numbers.every((each) => each === null || isCell(board, each))),
  v.check((board) => areEdges(board, board.walls)),
);
type OldZip = v.InferOutput<typeof oldZip>;

const oldSketch = v.object({
  rows: count,
  cols: count,
  clues: v.array(count),
  hasVariant: v.optional(v.boolean()),
});

const atVersion1 = <Schema extends v.GenericSchema>(data: Schema) =>
  v.optional(v.object({ version: v.literal(1), data }));

const oldItems = v.object({
  reviews: atVersion1(v.array(v.object({ of: oldZip, picture, doubts }))),
  sketches: atVersion1(v.object(byKind(() => v.optional(historyOf(oldSketch))))),
});

const draftOfOldZip = ({ numbers, openEnd, ...board }: OldZip): Draft => ({
  kind: 'zip',
  ...board,
  clues: cluesFrom(
    board,
    numbers.map((each) => (each === null ? [] : [each])),
  ),
  ...(openEnd && { isVariant: true }),
});

/** Version 1 did not record which board a doubt was about, and went by this likeness. */
function resembles(board: OldZip, read: OldZip): boolean {
  const shared = read.numbers.filter((each) => board.numbers.includes(each));
  return shared.length >= read.numbers.length / 2 && board.cols === read.cols;
}

function joinEditors(old: unknown, formerItems: Items) {
  const zips = v.parse(v.optional(historyOf(oldZip)), old);
  const { reviews, sketches } = v.parse(oldItems, formerItems);

  function fromZip(board: OldZip): Reading {
    const draft = draftOfOldZip(board);
    const doubted = reviews?.data.findLast(({ of }) => resembles(board, of));
    if (!doubted) return { draft, source: 'hand' };
    return { draft, source: 'picture', doubts: { ...doubted.doubts, picture: doubted.picture } };
  }

  function historyFor(kind: KindName) {
    if (kind === 'zip') return zips && mapHistory(zips, fromZip);
    const history = sketches?.data[kind];
    return (
      history &&
      mapHistory(history, ({ hasVariant, clues, ...size }): Reading => ({
        draft: {
          kind,
          ...size,
          // Its pairs were shown as 1, 2, 3, whichever numbers they were stored under.
          clues: kind === 'numberlink' ? closeGaps(clues) : clues,
          walls: [],
          ...(hasVariant && { isVariant: true }),
        },
        source: 'hand',
      }))
    );
  }

  return { kind: 'zip', histories: packEach(historyFor) };
}

function toCorrectedReadings(old: unknown) {
  const saved = v.parse(v.nullable(v.object({ of: oldZip, history: historyOf(oldZip) })), old);
  const readingOf = (board: OldZip): Reading => ({ draft: draftOfOldZip(board), source: 'page' });
  return (
    saved && {
      of: draftOfOldZip(saved.of),
      history: packHistory(mapHistory(saved.history, readingOf)),
    }
  );
}
