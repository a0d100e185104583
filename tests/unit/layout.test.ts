import { create } from 'fontkit';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  edgesOfSolution,
  formatLink,
  KIND_NAMES,
  KINDS,
  PAPERS,
  parseCaption,
  PER_PAGE,
  TRIMS,
} from '../../engine/doors/kinds';
import { checkWords, fontFileOf, inPrintOrder, layOut, runsOf } from '../../engine/doors/print';
import measured from '../../engine/print/font-widths.json';
import { MM } from '../../engine/print/setup';
import { widthOf } from '../../engine/print/text';
import { check, solve } from '../../engine';
import { parsePrintLink, formatPrintLink } from '../../platform/shared/print-link';
import { encodeQr } from '../../platform/shared/qr';
import { GAPPED, zip } from '../support/boards';

const SETUP = { perPage: 2, answers: 'back', nameLines: false, isLandscape: false, isLarge: false };
const entry = (kind, section = 0, more) => ({ ...KINDS[kind].example, section, ...more });

/** The box of every word and board on a page. */
function boxesOn(shapes, [dx, dy] = [0, 0]) {
  return shapes.flatMap((shape) => {
    if (shape.type === 'text') {
      const width = widthOf(shape.text, shape);
      const left = dx + shape.at[0] - width * ({ middle: 0.5, end: 1 }[shape.anchor] ?? 0);
      return shape.text
        ? {
            text: shape.text,
            left,
            right: left + width,
            top: dy + shape.at[1] - 0.75 * shape.size,
            bottom: dy + shape.at[1],
          }
        : [];
    }
    if (shape.type !== 'group') return [];
    if (shape.scale === 1) return boxesOn(shape.shapes, shape.at);
    const points = shape.shapes.flatMap(({ lines = [] }) => lines.flat());
    const [right, bottom] = [0, 1].map(
      (axis) => shape.at[axis] + shape.scale * Math.max(...points.map((point) => point[axis])),
    );
    return { text: '', left: shape.at[0], top: shape.at[1], right, bottom };
  });
}
const wordsOn = (page) =>
  boxesOn(page.draw())
    .map(({ text }) => text)
    .join(' ');

const PAGES = [
  ...TRIMS.map((trim) => ({ trim })),
  ...PAPERS.flatMap((paper) => [false, true].map((isLandscape) => ({ paper, isLandscape }))),
];

test.each(PAGES)('on %j, nothing overlaps or leaves the page, however crowded', (page) => {
  const tall = zip(12, 5, [0, 7, 20, 33, 59]);
  const entries = [...KIND_NAMES, ...KIND_NAMES]
    .map((kind) => entry(kind, 0, { difficulty: 'medium' }))
    .concat({ puzzle: tall, section: 1 });
  const contents = {
    entries,
    title: 'W'.repeat(80),
    author: 'Wm '.repeat(26),
    copyright: 'Words.\n'.repeat(280),
    footer: 'Zip 5 × 5 · '.repeat(50),
    qrOf: ({ puzzle }) => encodeQr(formatLink('https://example.test/', puzzle)),
  };
  for (const more of [...[0, ...PER_PAGE].map((perPage) => ({ perPage })), { isLarge: true }]) {
    const setup = {
      ...SETUP,
      nameLines: true,
      showsCodes: true,
      showsQr: true,
      showsFooter: true,
      ...page,
      ...more,
    };
    const { width, height, pages } = layOut(contents, setup);
    for (const boxes of pages.map(({ draw }) => boxesOn(draw())))
      for (const [index, box] of boxes.entries()) {
        const overlaps = (other) =>
          Math.min(box.right, other.right) - Math.max(box.left, other.left) > 0.5 &&
          Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 0.5;
        expect(
          Math.min(box.left, box.top, width - box.right, height - box.bottom),
          JSON.stringify([more, box]),
        ).toBeGreaterThan(18);
        expect(boxes.slice(index + 1).filter(overlaps), JSON.stringify([more, box])).toEqual([]);
      }
  }
});

test('each section starts a sheet, and each kind’s rules come once unless sheets are handed out', () => {
  const entries = [entry('zip'), entry('zip'), entry('zip'), entry('pearl', 1), entry('zip', 1)];
  const outline = (changes) =>
    layOut({ entries, title: '' }, { ...SETUP, ...changes }).pages.map(
      (page) =>
        wordsOn(page)
          .match(/answers|one line|one loop/g)
          ?.join() ?? '',
    );
  expect(outline()).toEqual(['one line', '', 'one loop', 'answers']);
  expect(outline({ nameLines: true, answers: 'none' })).toEqual([
    'one line',
    'one line',
    'one loop,one line',
  ]);
  expect(outline({ answers: 'alone' })).toEqual(['answers']);
});

test('a puzzle with other rules is printed under those', () => {
  const entries = [{ puzzle: { ...GAPPED, emptyCells: true }, section: 0 }];
  for (const trim of [undefined, 'A5'])
    expect(
      layOut({ entries, title: '' }, { ...SETUP, trim })
        .pages.map(wordsOn)
        .join(),
    ).toMatch(/empty cells allowed.*Some cells may stay empty/);
});

test.each(KIND_NAMES)('the example in the rules of %s has one answer', (kind) =>
  expect(solve(KINDS[kind].example.puzzle).status).toBe('unique'),
);

test.each(['zip', 'numberlink'])(
  'the example of %s’s variant is right by those rules alone',
  (kind) => {
    const { key, example } = KINDS[kind].variant;
    const lines = edgesOfSolution(example.puzzle, example.solution);
    expect(check(example.puzzle, lines)).toEqual([]);
    expect(check({ ...example.puzzle, [key]: undefined }, lines)).not.toEqual([]);
  },
);

test('one large board leaves the other pages full', () => {
  const entries = Array(24).fill(entry('zip'));
  const count = (all) => layOut({ entries: all, title: '' }, { ...SETUP, perPage: 0 }).pages.length;
  expect(count([...entries, { puzzle: zip(15, 15, [0, 224]), section: 0 }])).toBe(
    count(entries) + 2,
  );
});

test('a faulty puzzle is named by its place in the list too, and marked among the answers', () => {
  const entries = [
    entry('zip', 0, { place: 2 }),
    entry('zip', 0, { place: 1, solution: undefined, notice: 'None.' }),
  ];
  const { warnings, pages } = layOut({ entries, title: '' }, SETUP);
  expect(warnings).toEqual(['Puzzle 2 (no. 1 in your list): None.']);
  expect(wordsOn(pages.at(-1))).toContain('no answer found');
});

test('a narrow answer that is one of several still gives its puzzle’s page', () => {
  const puzzle = zip(12, 3, [0, 33]);
  const [solution] = solve(puzzle).solutions;
  const entries = Array(12).fill({ puzzle, solution, section: 0, notice: 'Several.' });
  const { pages } = layOut({ entries, title: '' }, { ...SETUP, perPage: 1 });
  const words = wordsOn(pages.at(-1));
  expect(words).toContain('page 12');
  expect(words).toContain('one possible answer');
});

test.each([
  ['Donaudampfschifffahrtsrätselbuch', 1],
  ['Sixty Zips, Volume Two', 2],
])('the title “%s” keeps its words whole, in lines of like length', (title, count) => {
  const [page] = layOut({ entries: [entry('zip')], title }, { ...SETUP, trim: '6x9' }).pages;
  const lines = boxesOn(page.draw());
  expect([lines.length, wordsOn(page)]).toEqual([count, title]);
  const widths = lines.map(({ left, right }) => right - left);
  expect(Math.min(...widths) / Math.max(...widths)).toBeGreaterThan(0.7);
});

test('a book puts each section in order of level, and a worksheet keeps the order given', () => {
  const entries = ['hard', undefined, 'easy'].map((difficulty) => entry('zip', 0, { difficulty }));
  const levels = (setup) => inPrintOrder(entries, setup).map(({ difficulty }) => difficulty);
  expect(levels({ trim: 'A5' })).toEqual(['easy', 'hard', undefined]);
  expect(levels({})).toEqual(['hard', undefined, 'easy']);
});

test('small cells are warned of in millimetres, and roomy ones are not', () => {
  const entries = Array(4).fill({ puzzle: zip(15, 15, [0, 224]), section: 0 });
  const warnings = (more) =>
    layOut({ entries, title: '' }, { ...SETUP, isLandscape: true, ...more }).warnings;
  expect(warnings({ perPage: 4 })).toEqual([
    expect.stringMatching(/cells will be [345]\.\d mm.*fewer/),
  ]);
  expect(warnings({ perPage: 0 })).toEqual([]);
});

test('words that the font lacks are refused by name, but a seed is escaped and reads back', () => {
  expect(
    checkWords({ title: 'Cafe\u0301\u00a0“Łódź” – 1×2…', author: 'Ольга\u200b' }),
  ).toBeUndefined();
  expect(checkWords({ title: '', author: 'A 🙂' })).toMatch(/author.*“🙂” \(U\+1F642\)/);
  const footer = 'Zip 5 × 5 · easy · edition 2 · seed “数🙂”';
  const [page] = layOut(
    { entries: [entry('zip')], title: '', footer },
    { ...SETUP, showsFooter: true },
  ).pages;
  const printed = page.draw().at(-1).text;
  expect(runsOf(printed)).toHaveLength(1);
  expect(parseCaption(printed).readings[0].options.seed).toBe('数🙂');
});

test.each(measured)(
  'the widths of $subset are those of the installed font',
  ({ subset, characters, bold }) => {
    const font = create(
      readFileSync(`node_modules/@fontsource/inter/files/${fontFileOf(subset, true)}`),
    );
    const glyphs = [...characters].map((each) => font.glyphForCodePoint(each.codePointAt(0)));
    expect(glyphs.filter(({ id }) => id === 0)).toEqual([]);
    expect(
      glyphs.map(({ advanceWidth }) => Math.ceil((100 * advanceWidth) / font.unitsPerEm)).join(' '),
    ).toBe(bold);
  },
);

test('a print link holds a thousand of the user’s own puzzles', () => {
  const picked = Array(1000).fill({ puzzle: KINDS.pearl.editing.example });
  const link = formatPrintLink({
    choice: { kind: 'zip', rows: 5, cols: 5 },
    seed: '',
    sections: [{ picked }],
  });
  expect(link.length).toBeLessThan(80_000);
  expect(parsePrintLink(link.slice(link.indexOf('#'))).sections).toEqual([{ picked }]);
});

test.each(PAPERS.flatMap((paper) => [false, true].map((isLandscape) => ({ paper, isLandscape }))))(
  'on %j, as many as suit have cells of 10 mm under the rules',
  (page) => {
    const puzzle = { kind: 'pearl', rows: 7, cols: 7, white: [3], black: [0] };
    const entries = Array(6).fill({ puzzle, section: 0 });
    const setup = { ...SETUP, ...page, perPage: 0, nameLines: true, answers: 'none' };
    for (const { cell } of layOut({ entries, title: '' }, setup).pages)
      expect(cell / MM).toBeGreaterThanOrEqual(10);
  },
);

test('long boards share a page where that makes their cells no smaller', () => {
  const entries = Array(4).fill({ puzzle: zip(5, 20, [0, 99]), section: 0 });
  const pagesAt = (perPage) =>
    layOut({ entries, title: '' }, { ...SETUP, perPage, answers: 'none' }).pages;
  expect(pagesAt(0).map(({ cell }) => cell)).toEqual([pagesAt(1)[0].cell]);
});
