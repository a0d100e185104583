// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { textsOf } from '../../components/print/archive';
import { choicesFor, generate, grade, parsePuzzles, solve } from '../../engine';
import { symmetryKey } from '../../engine/api/format';
import {
  bookletEntries,
  formatFooter,
  formatCaption,
  KIND_NAMES,
  KINDS,
  parseCaption,
} from '../../engine/doors/kinds';
import { JOBS } from '../../engine/doors/worker';
import { entriesOf, section } from '../support/booklets';

const puzzlesOf = (entries) => entries.map(({ puzzle }) => puzzle);

test('a booklet that is in print comes again from its seed, and each puzzle from its own', async () => {
  const entries = await entriesOf(
    'Class 4b',
    section('pearl', 6, 6, { loop: 'short', rising: true }),
  );
  expect(entries.map((entry) => entry.options.seed).join(' ')).toBe(
    'ph6j23p 5m3jgcv hpzs8dv gs5m7kw 9665wmj hnxrxfd',
  );
  for (const entry of entries) expect(generate(entry.options).puzzle).toEqual(entry.puzzle);
});

test.each(KIND_NAMES)('rising levels of %s rise', async (kind) => {
  const entries = await entriesOf('up', section(kind, 6, 3, { rising: true }));
  expect(entries.map(({ puzzle }) => grade(puzzle))).toEqual(['easy', 'medium', 'hard']);
});

test('a puzzle is like its own views and labellings, and no other', () => {
  const zip = { kind: 'zip', rows: 2, cols: 3, numbers: [0, 4, 2], walls: [[0, 1]] };
  const alike = [
    { ...zip, numbers: [2, 4, 0], walls: [[2, 1]] },
    { ...zip, numbers: [2, 4, 0] },
    { ...zip, rows: 3, cols: 2, numbers: [0, 3, 4], walls: [[0, 2]] },
  ];
  for (const each of alike) expect(symmetryKey(each)).toBe(symmetryKey(zip));
  for (const changes of [{ walls: [[0, 3]] }, { numbers: [0, 2, 4] }, { openEnd: true }])
    expect(symmetryKey({ ...zip, ...changes })).not.toBe(symmetryKey(zip));
  const open = { ...zip, openEnd: true };
  expect(symmetryKey({ ...open, numbers: [2, 4, 0] })).not.toBe(symmetryKey(open));
  const pearl = { kind: 'pearl', rows: 3, cols: 3, white: [1, 3], black: [0] };
  expect(symmetryKey({ ...pearl, white: [5, 7], black: [8] })).toBe(symmetryKey(pearl));
  expect(symmetryKey({ ...pearl, white: [0], black: [1, 3] })).not.toBe(symmetryKey(pearl));
});

test('picked puzzles are solved, change no other puzzle, and are left out if they repeat one', async () => {
  const made = section('zip', 5, 2);
  const alone = await entriesOf('a', made);
  const { example } = KINDS.pearl;
  const entries = await entriesOf('a', { picked: [alone[1], { puzzle: example.puzzle }] }, made);
  expect(puzzlesOf(entries)).toEqual([...puzzlesOf(alone), example.puzzle]);
  expect(entries.map((entry) => entry.section)).toEqual([1, 1, 0]);
  expect(entries[2].solution).toEqual(solve(example.puzzle).solutions[0]);
});

test('a picked puzzle with two answers says so, though it was never checked', async () => {
  const [entry] = await entriesOf('', {
    picked: [{ puzzle: { kind: 'zip', rows: 3, cols: 3, numbers: [0, 8], walls: [] } }],
  });
  expect(entry.notice).toBe('This puzzle has more than one answer.');
});

test('past a limit, nothing is made', async () => {
  await expect(entriesOf('', section('zip', 5, 600), section('zip', 5, 401))).rejects.toThrow(
    '1 to 1000 puzzles',
  );
  await expect(entriesOf('', ...Array(9).fill(section('zip', 5, 1)))).rejects.toThrow('8 sections');
});

test('every caption names the options that it was written from', () => {
  const owns = {
    zip: [{ walls: true }, { walls: false, symmetric: false }],
    pearl: [{ loop: 'short' }, { loop: 'long', symmetric: true }],
    numberlink: [{}],
  };
  for (const kind of KIND_NAMES) {
    const size = { rows: 8, cols: 11, edition: 2 };
    const { difficulties, techniques, pairs } = choicesFor(kind, size);
    const levels = [
      ...difficulties.map((difficulty) => ({ difficulty })),
      ...techniques.map((technique) => ({ technique })),
      ...(pairs ? [{ pairs: pairs.max }] : []),
    ];
    for (const level of levels)
      for (const own of owns[kind]) {
        const options = {
          kind,
          ...size,
          ...level,
          ...own,
          seed: 'easy  Gölden + seed · 2 puzzles',
        };
        expect(parseCaption(formatCaption({ options })).readings[0].options).toMatchObject(options);
      }
  }
});

test('a footer rebuilds its booklet', async () => {
  const sections = [
    section('zip', 5, 1, { rising: true }),
    { picked: [{ puzzle: KINDS.zip.example.puzzle }] },
    section('numberlink', 6, 2, { pairs: 6 }),
    section('pearl', 5, 2, { rising: true }),
  ];
  const footer = formatFooter({ sections, seed: 'Class 4b' });
  expect(footer).toContain(
    'Zip 5 × 5 · easy · no walls · symmetric · edition 2 · 1 puzzle + 1 from',
  );
  const { booklet, pickedCount } = parseCaption(footer).readings[0];
  expect(pickedCount).toBe(1);
  expect(puzzlesOf(await entriesOf(booklet.seed, ...booklet.sections))).toEqual(
    puzzlesOf(await entriesOf('Class 4b', ...sections)).slice(0, -1),
  );
  const old =
    'Throughline booklet: Pearl 6 × 6 · short loop · edition 2 · rising levels · 1 puzzles · seed x';
  expect(parseCaption(old).readings[0].booklet.sections).toMatchObject([
    { choice: { loop: 'short' }, count: 1, rising: true },
  ]);
});

test('making puzzles ahead changes none of them, though some repeat and the levels rise', async () => {
  const booklet = { seed: 'a', sections: [section('numberlink', 5, 40, { rising: true })] };
  const ahead = [];
  for await (const entry of bookletEntries(
    booklet,
    async (name, input) => JOBS[name](input),
    undefined,
    5,
  ))
    ahead.push(entry);
  expect(ahead).toEqual(await entriesOf('a', ...booklet.sections));
});

test('a booklet too long for one text is written as several, which all read back', () => {
  const puzzles = Array.from({ length: 100 }, (_, index) => ({
    kind: 'zip',
    rows: 20,
    cols: 20,
    numbers: [index, 399],
    walls: [],
  }));
  const texts = textsOf(puzzles.map((puzzle) => ({ puzzle })));
  expect(texts.length).toBeGreaterThan(1);
  expect(texts.flatMap((text) => parsePuzzles(text).puzzles)).toEqual(puzzles);
});
