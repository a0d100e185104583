import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePuzzle } from '../../engine';
import {
  formatCaption,
  formatFooter,
  isCaption,
  parseCaption,
  seedOf,
} from '../../engine/doors/kinds';
import { section } from '../support/booklets';

const OPTIONS = { kind: 'zip', rows: 6, cols: 7, difficulty: 'hard', walls: true, edition: 2 };
const captionOf = (seed) => formatCaption({ options: { ...OPTIONS, seed } });
const UNQUOTED = 'Zip 6 × 7 · hard · with walls · edition 2 · seed';
const seedsIn = (text) => parseCaption(text).readings?.map(seedOf);

test.each([
  ['a numbered caption', `12 ${captionOf('ph6j23p')}`],
  [
    'one copied from a PDF',
    '3\u00a0Zip 6 × 7 · hard · with\r\nwalls · symmetric · edition\n2 ·\nseed “\u202aph6j23p\u202c”\n',
  ],
  ['one under a title', `My booklet of seed packets\n1 ${captionOf('ph6j23p')}`],
  ['one after the name of another board', `Pearl 8x8 club: ${captionOf('ph6j23p')}`],
  ['one with its quotation marks straightened', `${UNQUOTED} "ph6j23p"`],
  ['one that was typed', 'zip 6x7, Hard, with walls, edition 2, Seed: ph6j23p'],
  ['one of version 0.1.0', `${UNQUOTED} ph6j23p\u200b\n`],
])('%s is read', (_, text) => {
  expect(isCaption(text)).toBe(true);
  expect(parseCaption(text).readings).toMatchObject([{ options: { ...OPTIONS, seed: 'ph6j23p' } }]);
});

const TAILS = [
  ' good luck!',
  ' 🙂',
  '...',
  '"',
  '”',
  ' medium',
  '.',
  '\nhard',
  ', says Zip 6x6 club',
];

test('any seed reads back, whatever follows it, and is never taken for a board', () => {
  const odd = [
    'Zip 6x6 club',
    'שלום עולם 12',
    'a ” b',
    ' a  b ',
    'a\nb',
    '\\u0041',
    '👩‍👩‍👧',
    'seed “a”',
    '6x5:BaWza',
    '1 . . / . 2 . / . . 3',
    'mashu/4/3/l030',
    '"'.repeat(200),
    '('.repeat(200),
    '\ud800',
  ];
  const seed = fc.oneof(
    fc.constantFrom(...odd),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 60 }),
  );
  const property = fc.property(seed, fc.constantFrom('', ...TAILS), (own, tail) => {
    for (const written of [
      captionOf(own),
      formatFooter({ sections: [section('zip', 5, 2)], seed: own }),
    ]) {
      const text = `Try this: ${written}${tail}`;
      expect(seedsIn(text)).toEqual([own]);
      expect(parsePuzzle(text).reason.code).toBe('no-grid');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test.each(TAILS)('after a seed with no quotation marks, %j leaves it to the user', (tail) => {
  const seeds = seedsIn(`${UNQUOTED} ff39xw8${tail}`);
  expect(seeds[0]).toBe('ff39xw8');
  expect(seeds).toContain(`ff39xw8${tail.replace('\n', ' ')}`);
});

test('a seed that is wrapped may have had a space there, or none', () =>
  expect(seedsIn(`${UNQUOTED} “Class\n4b”`)).toEqual(['Class 4b', 'Class4b']));

test.each([
  [
    'Zip 6 × 6 · hard · with wals · seed a',
    'bad-caption',
    '“with wals” is not part of a Zip caption.',
  ],
  ['Zip 6 × 6 · with walls · seed a', 'bad-caption', 'has no level'],
  ['Zip 6 × 6 · easy · hard · seed a', 'bad-caption', '“hard” is not part'],
  ['Zip 6 × 6 · hard · edition 3 · seed a', 'edition', 'Edition 3'],
  ['Zip 16 × 6 · hard · edition 2 · seed a', 'size', '5 to 12'],
  [`${UNQUOTED} “ph6j`, 'cut-short', 'its seed'],
  [`${UNQUOTED} `, 'cut-short', 'its seed'],
  [`${UNQUOTED} ${'a'.repeat(201)}`, 'seed', '200'],
  ['1 Zip 6 × 6 · hard · seed a 2 Zip 6 × 6 · hard · seed b', 'several', 'several puzzles'],
  ['Zip 6 × 6 · hard · seed “a”   4 Zip 6 × 6 · easy', 'several', 'several puzzles'],
  ['Zip 6 × 6 · hard · 4 puzzles · seed a', 'cut-short', 'only the end of a footer'],
  ['Throughline booklet: Zip 6 × 6 · hard · seed a', 'bad-caption', 'how many'],
])('%j is refused', (text, code, message) =>
  expect(parseCaption(text).reason).toMatchObject({
    code,
    message: expect.stringContaining(message),
  }),
);
