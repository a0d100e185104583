import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { choicesFor, generate, grade } from '../../engine';
import {
  bookletEntries,
  formatCaption,
  KIND_NAMES,
  KINDS,
  parseCaption,
  validateOptions,
} from '../../engine/doors/kinds';
import { parsePrintLink } from '../../platform/shared/print-link';
import { memoryArea } from '../../platform/shared/storage/area';
import { formatBackup, parseBackup } from '../../platform/shared/storage/backup';
import { Library } from '../../platform/shared/storage/library';
import { openStores } from '../../platform/shared/storage/stores';
import { fingerprintsOf, RECORDED } from '../support/fingerprints';

const SIZE = { rows: 6, cols: 6 };
const REBUILD = /Rebuild the puzzle with version 0\.1\.0 \(commit 56db2da\), and copy it as text/;

const QUICK_ROWS = /^(numberlink 5x6|pearl 7x7|zip 5x6) /;

test.each(RECORDED.filter(({ recorded }) => QUICK_ROWS.test(recorded)))(
  '$kind $rows by $cols generates as it did at its release, and is graded the same',
  (row) => {
    const checkGrade = ({ puzzle, difficulty }) => expect(grade(puzzle)).toBe(difficulty);
    expect(fingerprintsOf(row, checkGrade)).toBe(row.recorded);
  },
);

test.each(KIND_NAMES)('a call for a %s that names no edition gets edition 2', (kind) => {
  const options = { kind, ...SIZE, seed: 'which' };
  const made = generate(options);
  expect(made).toEqual({ ...generate({ ...options, edition: 2 }), ok: true });
  expect(grade(made.puzzle, { edition: 2 })).toBe(made.difficulty);
  expect(choicesFor(kind, SIZE)).toEqual(choicesFor(kind, SIZE, { edition: 2 }));
});

test.each([
  [1, REBUILD],
  [3, /^Edition 3 is not in this version.*copy it as text/],
  ['2', /^Edition "2" is not in this version/],
])('a call that names edition %j is refused, and told what to do', (edition, message) => {
  for (const result of [
    generate({ kind: 'zip', ...SIZE, seed: '', edition }),
    grade(KINDS.zip.example.puzzle, { edition }),
    choicesFor('zip', SIZE, { edition }),
    choicesFor('zip', { ...SIZE, edition }),
  ])
    expect(result).toMatchObject({
      ok: false,
      reason: { code: 'edition', message: expect.stringMatching(message) },
    });
});

test.each([
  'Zip 6 × 7 · hard · with walls · edition 1 · seed “ph6j23p”',
  '12 Zip 6 × 7 · hard · with walls · seed ph6j23p',
  'Numberlink 15 × 15 · 50 pairs · seed a',
  'Throughline booklet: Pearl 5 × 5 · easy · long loop · 12 puzzles · seed a',
  'Throughline booklet: Zip 6 × 6 · easy · edition 2 · 1 puzzle + Zip 6 × 6 · hard · edition 1 · 1 puzzle · seed a',
])('%j is refused as edition 1', (text) =>
  expect(parseCaption(text).reason).toMatchObject({
    code: 'edition',
    message: expect.stringMatching(REBUILD),
  }),
);

test.each([1, undefined])('a print link with edition %s makes no puzzle', async (edition) => {
  const choice = { kind: 'pearl', ...SIZE };
  const sections = [2, edition].map((each) => ({
    choice: { ...choice, edition: each },
    count: 1,
    rising: false,
  }));
  const link = parsePrintLink(`#${JSON.stringify({ choice, seed: 'a', sections })}`);
  const ask = vi.fn();
  await expect(bookletEntries(link, ask).next()).rejects.toThrow(REBUILD);
  expect(ask).not.toHaveBeenCalled();
});

/** In the formats of version 0.1.0: two of edition 1's games, and choices of both editions. */
const SAMPLE = JSON.parse(readFileSync('tests/support/edition-1-storage.json', 'utf8'));
const SAVED_GAMES = [SAMPLE['game/named'].data, SAMPLE['game/unnamed'].data];

async function gamesInStorage() {
  const area = memoryArea();
  await area.set(SAMPLE);
  const library = new Library(area);
  await library.load();
  return library.games();
}

async function gamesInBackup() {
  const games = SAVED_GAMES.map((game) => ({ game, log: '' }));
  const backup = await parseBackup(new Blob([formatBackup({ games, bestTimes: {}, learnt: [] })]));
  return backup.games.map(({ game }) => game);
}

test.each([
  ['storage', gamesInStorage],
  ['a backup', gamesInBackup],
])('edition 1’s games open whole from %s, and stay edition 1', async (_, open) => {
  const games = await open();
  expect(games).toMatchObject(SAVED_GAMES);
  expect(games.map(formatCaption)).toEqual([
    'Numberlink 6 × 6 · 9 pairs · edition 1 · seed “named”',
    'Zip 6 × 6 · hard · with walls · edition 1 · seed “unnamed”',
  ]);
  for (const { options } of games) expect(generate(options).reason.message).toMatch(REBUILD);
});

test('a saved choice of edition 1 becomes the nearest on offer, and all else is kept', async () => {
  const area = memoryArea();
  await area.set(SAMPLE);
  const preferencesStore = openStores({ settings: area, boards: area, page: area }).preferences;
  const { choices, ...rest } = await preferencesStore.load();
  const saved = SAMPLE.practice.data;
  expect({ ...rest, choices: saved.choices }).toEqual({
    ...saved,
    coloursPieces: false,
    reveal: 'hints',
    filters: {},
  });
  expect(choices).toEqual({
    numberlink: { ...saved.choices.numberlink, pairs: 29, edition: 2 },
    pearl: saved.choices.pearl,
    zip: { ...saved.choices.zip, edition: 2 },
  });
  for (const choice of Object.values(choices))
    expect(validateOptions({ ...choice, seed: '' })).toBeUndefined();

  await preferencesStore.save({ ...rest, choices });
  expect((await area.get(['practice'])).practice.version).toBe(2);
  expect(await preferencesStore.load()).toEqual({ ...rest, choices });
});
