import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { formatCode, formatSvg, generate, parsePuzzle, readImage, solve } from '../../engine';
import { KIND_NAMES } from '../../engine/doors/kinds';
import { inkIn, pagesIn, renderPage, temporaryFolder, throughline, tool } from '../support/command';

function makeBook(words, more = [], input) {
  const pdf = join(temporaryFolder(), 'book.pdf');
  const { status, stderr } = throughline([...`book ${words}`.split(' '), ...more, '--out', pdf], {
    input,
  });
  expect(status, stderr).toBe(0);
  expect(tool('qpdf', '--check', pdf)).toContain('No syntax or stream encoding errors');
  const fonts = tool('pdffonts', pdf).trim().split('\n').slice(2);
  expect(fonts.filter((font) => /Inter.* yes +yes +yes/.test(font))).toEqual(fonts);
  expect(tool('pdfimages', '-list', pdf).trim().split('\n')).toHaveLength(2);
  return { pdf, pages: pagesIn(pdf), stderr };
}

test.each(KIND_NAMES)(
  'from pictures of its pages, a %s’s QR code, printed code and board all give one puzzle',
  (kind) => {
    const { pdf, pages } = makeBook(
      `--kind ${kind} --size 8 --count 3 --seed a --per-page 1 --codes --qr example.test/play`,
    );
    const printed = pages.flatMap((text, index) =>
      /TL1/.test(text) ? [[index + 1, /TL1\w+/.exec(text)[0]]] : [],
    );
    expect(printed).toHaveLength(3);
    for (const [page, code] of printed) {
      const [png, file] = [renderPage(pdf, page, 200), `${pdf}.png`];
      writeFileSync(file, png);
      expect(tool('zbarimg', '-q', '--raw', '-Sdisable', '-Sqrcode.enable', file).trim()).toBe(
        `https://example.test/play/#/play/${code}`,
      );
      expect(formatCode(readImage(PNG.sync.read(png)).puzzle)).toBe(code);
      expect(solve(parsePuzzle(code).puzzle).status).toBe('unique');
    }
  },
);

test('a book has its parts in order, in the user’s words, and each answer gives its puzzle’s page', () => {
  const words = [
    '--title',
    'Łódź <b>&',
    '--author',
    'Ольга Tiến',
    '--copyright',
    'Ω 2027\nAll mine.',
  ];
  const { pdf, pages } = makeBook('--kind pearl --size 6 --count 9 --seed a --per-page 1', words);
  expect(tool('pdfinfo', pdf)).toMatch(/Page size: +432 x 648 pts/);
  expect(pages.slice(0, 3).join()).toMatch(
    /Łódź <b>&[^]*Ольга Tiến[^]*Ω 2027\s+All mine[^]*How to play Pearl/,
  );
  expect(inkIn(renderPage(pdf, 1, 50)).top).toBeLessThan(200);
  expect(pages.join()).not.toMatch(/Throughline|seed/);
  const { outlines } = JSON.parse(tool('qpdf', '--json', '--json-key=outlines', pdf));
  expect(
    outlines.map(({ title, destpageposfrom1: page }) => [title.split(' · ')[0], page % 2]),
  ).toEqual(
    ['Łódź <b>&', 'How to play Pearl', 'Easy', 'Medium', 'Hard', 'Answers'].map((title) => [
      title,
      1,
    ]),
  );
  const references = [...pages.join().matchAll(/(\d+) +page (\d+)/g)];
  expect(references).toHaveLength(9);
  for (const [, number, page] of references)
    expect(pages[page - 1]).toMatch(
      new RegExp(`^ *${number} +(Easy|Medium|Hard)[^]* ?\\b${page}\\s*$`, 'm'),
    );
});

test('margins are mirrored, and a thick book gets a wider gutter', () => {
  const innerMargins = (count) => {
    const { pdf, pages } = makeBook(
      `--kind zip --size 5 --difficulty easy --count ${count} --seed a --per-page 1`,
    );
    const [left, right] = [6, 7].map((page) => inkIn(renderPage(pdf, page, 100)));
    expect(left.width - left.right).toBeCloseTo(right.left, -0.5);
    expect(left.left).toBeGreaterThan(45);
    return [pages.length > 150, right.left];
  };
  const [thin, thick] = [innerMargins(4), innerMargins(150)];
  expect([thin[0], thick[0]]).toEqual([false, true]);
  expect(thin[1]).toBeGreaterThan(37.5);
  expect(thick[1] - thin[1]).toBeCloseTo(12.5, -0.5);
});

test('a worksheet from a file warns of small cells by their size', () => {
  const input = throughline('generate pearl --size 15 --difficulty easy --count 4 --seed a').stdout;
  const { pages, stderr } = makeBook(
    '--from - --worksheet Letter --landscape --per-page 4 --name-lines',
    [],
    input,
  );
  expect(stderr).toMatch(/cells will be [345]\.\d mm/);
  expect(pages[0]).toMatch(/Name +Date/);
});

test('librsvg centres the numbers of an SVG', () => {
  const puzzle = {
    kind: 'numberlink',
    rows: 4,
    cols: 4,
    pairs: Array.from({ length: 8 }, (_, pair) => [2 * pair, 2 * pair + 1]),
  };
  const png = execFileSync('rsvg-convert', ['--zoom=2'], { input: formatSvg(puzzle) });
  // The 8 in the last cell, whose shape is the same both ways up.
  const centre = 2 * (25 + 350);
  const { left, right, top, bottom } = inkIn(
    png,
    (x, y) => Math.hypot(x - centre, y - centre) < 62,
  );
  expect(Math.abs((left + right) / 2 - centre)).toBeLessThan(3);
  expect(Math.abs((top + bottom) / 2 - centre)).toBeLessThan(3);
});

test.each(KIND_NAMES)('the line is the boldest thing on the answer to a %s', (kind) => {
  const { puzzle, solution } = generate({ kind, rows: 6, cols: 6, seed: 'a', walls: true });
  const widest = (svg) => Math.max(...svg.match(/(?<=stroke-width=")[\d.]+/g).map(Number));
  const answer = formatSvg(puzzle, { solution });
  expect(widest(answer)).toBeGreaterThan(1.5 * widest(formatSvg(puzzle)));
});
