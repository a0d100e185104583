import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { formatPuzzle, generate, parsePuzzle, parsePuzzles } from '../../engine';
import { KIND_NAMES, KINDS, parseCaption } from '../../engine/doors/kinds';
import { inkIn, pagesIn, renderPage, temporaryFolder, throughline, tool } from '../support/command';
import { axeViolations, paste } from '../support/extension';
import { dragPath, fillGenerator, generateIn, openPanel, storedGames } from '../support/panel';
import { button, countOf, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const MARKUP = '<img src=x onerror=alert(1)> & "</b>';

async function openPrint(panel, presses = ['Share', 'Print']) {
  const opened = extension.context.waitForEvent('page', (page) =>
    page.url().includes('print.html'),
  );
  for (const name of presses) await button(panel, name).click();
  const page = await opened;
  await page.locator('.sheet').first().waitFor();
  return page;
}

const sheetsIn = (page) =>
  page
    .locator('.sheet')
    .evaluateAll((sheets) =>
      sheets.map((sheet) =>
        [...sheet.querySelectorAll('text')].map((text) => text.textContent).join(' '),
      ),
    );
const codesIn = async (page) => (await sheetsIn(page)).join().match(/TL1\w+/g) ?? [];

async function savePdf(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save PDF').click(),
  ]);
  return download.path();
}

test('a title full of markup stays text, and one that the font lacks is named', async () => {
  const panel = await openPanel(extension);
  await generateIn(panel, 'zip', 6, MARKUP);
  const page = await openPrint(panel);
  await page.getByLabel('Title').fill(MARKUP);
  await textOf(page.locator('.sheet').first()).toContain(MARKUP);
  await countOf(page.locator('img')).toBe(0);
  expect(pagesIn(await savePdf(page))).toEqual([
    expect.stringContaining(MARKUP),
    expect.stringMatching(/answers/),
  ]);
  await page.getByLabel('Title').fill('数独');
  await textOf(page.getByRole('alert')).toMatch(/lacks “数” \(U\+6570\)/);
  expect(await button(page, 'Save PDF').isDisabled()).toBe(true);
});

test('words over their limit are kept, and stop the printing', async () => {
  const panel = await openPanel(extension);
  await generateIn(panel, 'zip', 6, 'long');
  const page = await openPrint(panel);
  const title = 'Many words '.repeat(8);
  await page.getByLabel('Title').fill(title);
  await textOf(page.getByRole('alert')).toMatch(/88 characters, and the limit is 80/);
  expect(await page.getByLabel('Title').inputValue()).toBe(title);
  for (const name of ['Save PDF', 'Print'])
    expect(await button(page, name).isDisabled()).toBe(true);
});

test('an answer in the preview counts as help with the game', async () => {
  const panel = await openPanel(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 6, 'printed');
  await (await openPrint(panel)).getByText(/: answers/).waitFor();
  await dragPath(panel, puzzle, solution[0]);
  await textOf(panel.locator('.facts')).toMatch(/With help/);
});

const sectionOf = (kind, side, count, rising = false) => ({
  choice: { kind, rows: side, cols: side, difficulty: 'medium', edition: 2 },
  count,
  rising,
});

async function openLink(request, count) {
  const page = await extension.context.newPage();
  await page.goto(extension.urlOf(`print.html#${encodeURIComponent(JSON.stringify(request))}`));
  if (count) await statusIn(page).toBe(`${count} of ${count} puzzles made`);
  return page;
}

test('a link of the last release opens, with its layout', async () => {
  const setup = { perPage: 2, nameLines: true, answers: 'none', isLandscape: true, isLarge: false };
  const sections = [sectionOf('zip', 5, 4)];
  const page = await openLink(
    { choice: sections[0].choice, seed: 'a', sections, title: 'Old', setup },
    4,
  );
  expect(await sheetsIn(page)).toEqual(Array(2).fill(expect.stringMatching(/^Old Name Date/)));
  expect(await axeViolations(page)).toEqual([]);
});

test('the app saves and prints the same book that the command writes', async () => {
  const page = await openLink(
    { choice: sectionOf('zip', 6).choice, seed: 'same', sections: [sectionOf('zip', 6, 30, true)] },
    30,
  );
  await button(page, 'Book').click();
  await page.getByLabel('Title').fill('Łódź');
  await page.getByLabel('Copyright page').fill('Mine');
  expect(await axeViolations(page)).toEqual([]);
  const [saved, written, printed] = [
    await savePdf(page),
    ...['a', 'b'].map((name) => join(temporaryFolder(), name)),
  ];
  throughline(
    `book --kind zip --size 6 --count 30 --seed same --title Łódź --copyright Mine --out ${written}`,
  );
  expect(pagesIn(saved)).toEqual(pagesIn(written));
  expect(renderPage(saved, 7, 60).equals(renderPage(written, 7, 60))).toBe(true);
  tool('qpdf', '--check', saved);

  await page.pdf({ path: printed, preferCSSPageSize: true });
  const wordsOf = (pdf) => pagesIn(pdf).map((text) => [...text.replace(/\s/g, '')].sort().join(''));
  expect(wordsOf(printed)).toEqual(wordsOf(saved));
  const [ours, browsers] = [saved, printed].map((pdf) => inkIn(renderPage(pdf, 7, 60)));
  for (const side of ['left', 'right', 'top', 'bottom', 'width'])
    expect(browsers[side]).toBeCloseTo(ours[side], -0.5);
});

test('puzzles come from a file, and a bad one adds nothing', async () => {
  const page = await openLink(
    { choice: sectionOf('zip', 5).choice, seed: 'a', sections: [sectionOf('zip', 5, 2)] },
    2,
  );
  const add = (text) =>
    page
      .getByLabel('From a file')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await add('1 .\n. 2 .');
  await textOf(page.getByRole('alert')).toMatch(/^That file was not added. Line 2/);
  await add(KIND_NAMES.map((kind) => formatPuzzle(KINDS[kind].example.puzzle)).join('\n\n'));
  await statusIn(page).toBe('5 of 5 puzzles made');
  await add('1,,,\n,,,\n,,2,');
  await textOf(page.getByRole('alert')).toMatch(/^Check how that file was read. The blank cells/);
});

test('the browser prints no address of its own on a sheet', async () => {
  const page = await openLink({ choice: sectionOf('zip', 5).choice, seed: 'a' }, 12);
  const margin = { top: '1cm', bottom: '1cm' };
  const sizeWith = async (displayHeaderFooter) =>
    (await page.pdf({ displayHeaderFooter, margin })).length;
  expect(await sizeWith(true)).toBe(await sizeWith(false));
});

test('a teacher builds a booklet, reloads it, and rebuilds it from what was printed', async () => {
  const panel = await openPanel(extension);
  await paste(
    extension,
    panel,
    KIND_NAMES.map((kind) => formatPuzzle(KINDS[kind].example.puzzle)).join('\n'),
  );
  await textOf(panel.getByRole('status')).toBe('3 games');
  await fillGenerator(panel, 'zip', 6, 'Class 4b');
  const page = await openPrint(panel, ['Print a worksheet or a book']);
  await page.getByLabel('Puzzles', { exact: true }).fill('3');
  await page.getByLabel('Rising levels').check();
  await button(page, 'From the library').click();
  await page.getByRole('checkbox', { name: /^Pearl/ }).check();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Use these').click();
  await button(page, 'Add a section').click();
  await page.getByLabel('Kind').last().selectOption('numberlink');
  await page.getByLabel('Title').fill('Friday');
  await page.getByLabel('Answers').selectOption({ label: 'Left out' });
  for (const label of ['Codes', 'Seed in the footer']) await page.getByLabel(label).check();
  await statusIn(page).toBe('8 of 8 puzzles made');
  const captions = await codesIn(page);
  expect((await sheetsIn(page))[0]).toMatch(/Zip · Easy.*Zip · Medium.*Zip · Hard/);
  expect(parsePuzzle(captions[3]).puzzle.kind).toBe('pearl');

  await button(page, 'Remove').nth(1).click();
  await statusIn(page).toBe('7 of 7 puzzles made');
  await button(page, 'Undo').click();
  await page.reload();
  await statusIn(page).toBe('8 of 8 puzzles made');
  expect([await page.title(), await codesIn(page)]).toEqual(['Friday', captions]);

  const [footer] = (await sheetsIn(page))[0].match(/Throughline booklet.*/);
  await page.close();
  const opened = extension.context.waitForEvent('page');
  await paste(extension, panel, footer);
  const rebuilt = await opened;
  await statusIn(rebuilt).toBe('7 of 7 puzzles made');
  await textOf(rebuilt.getByRole('alert')).toContain('also had 1 puzzle from a library');
  expect(await codesIn(rebuilt)).toEqual(captions.toSpliced(3, 1));
});

test('sections can be reordered, and their answers printed alone', async () => {
  const sections = [sectionOf('zip', 5, 1), sectionOf('pearl', 5, 1)];
  const page = await openLink({ choice: sections[0].choice, seed: 'a', sections }, 2);
  await button(page, 'Move up').last().click();
  await expect
    .poll(() => sheetsIn(page))
    .toMatchObject([/1 Pearl/, /2 Zip/, /answers/].map((text) => expect.stringMatching(text)));
  await page.getByLabel('Answers').selectOption('alone');
  await expect.poll(() => sheetsIn(page)).toEqual([expect.stringMatching(/: answers/)]);
});

test('a booklet that is stopped goes on to be the same one', async () => {
  const sections = [sectionOf('pearl', 12, 30)];
  const request = { choice: sections[0].choice, seed: 'a', sections };
  const page = await openLink(request, 30);
  for (const label of ['Codes', 'Seed in the footer']) await page.getByLabel(label).check();
  const whole = await codesIn(page);
  await page.reload();
  await statusIn(page).toMatch(/^[1-9]\d? of 30/);
  await button(page, 'Stop').click();
  await button(page, 'Go on').waitFor();
  expect((await codesIn(page)).length).toBeLessThan(whole.length);
  expect(await page.getByText('Throughline booklet:').count()).toBe(0);
  await button(page, 'Go on').click();
  await statusIn(page).toBe('30 of 30 puzzles made');
  expect(await codesIn(page)).toEqual(whole);
});

test('the panel saves a puzzle, or its answer, which counts as help', async () => {
  const panel = await openPanel(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 6, 'saved');
  await dragPath(panel, puzzle, solution[0].slice(0, 2));
  await button(panel, 'Share').click();
  await panel.getByText('Other formats').click();
  async function save() {
    const [download] = await Promise.all([
      panel.waitForEvent('download'),
      button(panel, 'Save SVG').click(),
    ]);
    return { name: download.suggestedFilename(), svg: readFileSync(await download.path(), 'utf8') };
  }
  const isHelped = async () => !!(await storedGames(extension))[0].helped;

  const blank = await save();
  expect([blank.name, await isHelped()]).toEqual(['zip-6x6.svg', false]);
  await panel.getByLabel('Solved', { exact: true }).check();
  const solved = await save();
  expect(solved.name).toBe('zip-6x6-answer.svg');
  expect(solved.svg.length).toBeGreaterThan(blank.svg.length);
  await expect.poll(isHelped).toBe(true);
});

test('a link from before editions is refused, and a damaged one says so', async () => {
  const choice = { kind: 'pearl', rows: 6, cols: 6, difficulty: 'easy', loop: 'short' };
  const page = await openLink({ choice, seed: 'Class 4b' });
  await page.getByText('Rebuild the puzzle with version 0.1.0').waitFor();
  expect(await codesIn(page)).toEqual([]);
  await page.goto(page.url().slice(0, -20));
  await textOf(page.getByRole('alert')).toContain('damaged or cut short');
});

test.each(['SVG', 'PNG'])(
  'a booklet is saved as one archive of %s pictures, captions and text',
  async (format) => {
    const sections = [sectionOf('numberlink', 5, 2)];
    const page = await openLink({ choice: sections[0].choice, seed: MARKUP, sections }, 2);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, `Save all as ${format}`).click(),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    const type = format.toLowerCase();
    expect(Object.keys(files).sort()).toEqual([
      ...['answers/answer-01', 'answers/answer-02'].map((name) => `${name}.${type}`),
      'captions.txt',
      'codes.txt',
      'puzzles.txt',
      ...['puzzles/puzzle-01', 'puzzles/puzzle-02'].map((name) => `${name}.${type}`),
    ]);
    const [first, second, , footer] = strFromU8(files['captions.txt']).split('\n');
    expect(parsePuzzles(strFromU8(files['puzzles.txt'])).puzzles).toEqual(
      [first, second].map(
        (caption) =>
          parsePuzzle(formatPuzzle(generate(parseCaption(caption).readings[0].options).puzzle))
            .puzzle,
      ),
    );
    expect(parseCaption(footer).readings[0].booklet.seed).toBe(MARKUP);
    const [blank, solved] = ['puzzles/puzzle', 'answers/answer'].map((name) =>
      Buffer.from(files[`${name}-01.${type}`]),
    );
    if (format === 'SVG') return expect(solved.length).toBeGreaterThan(blank.length);
    const darkIn = (file) =>
      PNG.sync.read(file).data.reduce((sum, value) => sum + (value < 128), 0);
    expect(PNG.sync.read(blank)).toMatchObject({ width: 2400, height: 2400 });
    const perMetre = blank.readUInt32BE(blank.indexOf('pHYs') + 4);
    expect(Math.round(perMetre * 0.0254)).toBe(300);
    expect(darkIn(solved)).toBeGreaterThan(1.2 * darkIn(blank));
  },
);
