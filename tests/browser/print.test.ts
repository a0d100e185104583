import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { formatPuzzle, generate, parsePuzzle, parsePuzzles } from '../../engine';
import { KIND_NAMES, KINDS, parseCaption } from '../../engine/doors/kinds';
import { axeViolations, paste } from '../support/extension';
import { dragPath, generateIn, openPanel, storedGames } from '../support/panel';
import { button, countOf, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const MARKUP = '<img src=x onerror=alert(1)> & "</b>';

async function openPrint(panel) {
  const opened = extension.context.waitForEvent('page', (page) =>
    page.url().includes('print.html'),
  );
  await button(panel, 'Print').click();
  const page = await opened;
  await page.locator('.sheet').first().waitFor();
  return page;
}

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
const cluesIn = (board) =>
  board.locator('.disc, .walls').evaluateAll((shapes) => shapes.map((shape) => shape.outerHTML));

test('a seed and a title full of markup stay text', async () => {
  const panel = await openPanel(extension);
  await generateIn(panel, 'zip', 6, MARKUP);
  const page = await openPrint(panel);
  await page.getByLabel('Title').fill(MARKUP);
  expect(await page.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    MARKUP,
    `${MARKUP}: answers`,
  ]);
  await textOf(page.locator('figcaption').first()).toContain(`seed “${MARKUP.split('"')[0]}`);
  expect(await Promise.all([panel, page].map((each) => each.locator('img').count()))).toEqual([
    0, 0,
  ]);
  expect(pagesIn(await page.pdf())).toBe(2);
});

test('an answer in the preview counts as help with the game', async () => {
  const panel = await openPanel(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 6, 'printed');
  await (await openPrint(panel)).getByRole('heading', { name: /answers/ }).waitFor();
  await dragPath(panel, puzzle, solution[0]);
  await statusIn(panel).toMatch(/^Solved.*only without help/);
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

const captionsIn = (page) => page.locator('figcaption').allTextContents();

/** The parts of any sheet that spill out of their boxes, reach the footer or have no room left. */
const misfitsIn = (page) =>
  page.locator('.sheet, .sheet figure').evaluateAll((boxes) =>
    boxes
      .filter((box) => {
        const footer = box.closest('.sheet').querySelector('.footnote').getBoundingClientRect();
        const isFigure = box.matches('figure');
        return (
          box.scrollHeight > box.clientHeight + 1 ||
          box.scrollWidth > box.clientWidth + 1 ||
          (isFigure && box.lastChild.getBoundingClientRect().bottom > footer.top) ||
          (isFigure && box.querySelector('.board').clientHeight < 60)
        );
      })
      .map((box) => box.textContent),
  );

test('a crowded booklet fits A4 and Letter, either way up and in every layout', async () => {
  const picked = KIND_NAMES.map((kind) => ({ puzzle: KINDS[kind].example.puzzle }));
  const sections = [{ picked }, sectionOf('zip', 5, 6, true), sectionOf('pearl', 5, 1)];
  const page = await openLink({ choice: sections[1].choice, seed: 'W'.repeat(200), sections }, 10);
  await page.getByLabel('Name and date lines').check();
  await page.getByLabel('Title').fill('W'.repeat(80));
  expect(await axeViolations(page)).toEqual([]);

  for (const [perPage, sheets] of [
    [1, 12],
    [2, 8],
    [4, 6],
    [6, 5],
    ['large', 15],
  ]) {
    if (perPage === 'large') await page.getByLabel('Large print').check();
    else await page.getByLabel('Per page').selectOption(String(perPage));
    await countOf(page.locator('.sheet')).toBe(sheets);
    for (const label of ['Landscape', 'Portrait']) {
      await page.getByLabel('Orientation').selectOption({ label });
      expect(await misfitsIn(page), `${perPage} ${label}`).toEqual([]);
    }
    if (perPage !== 6) continue;
    for (const format of ['A4', 'Letter'])
      for (const landscape of [false, true])
        expect(pagesIn(await page.pdf({ format, landscape }))).toBe(sheets);
  }
  await textOf(page.locator('.page-number').last()).toBe('Page 15 of 15');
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
  await button(panel, 'Library').click();
  await generateIn(panel, 'zip', 6, 'Class 4b');
  const page = await openPrint(panel);
  await button(page, 'Booklet').click();
  await page.getByLabel('Puzzles', { exact: true }).fill('3');
  await page.getByLabel('Rising levels').check();
  await button(page, 'Add from the library').click();
  await page.getByRole('checkbox', { name: /^Pearl/ }).check();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Use these').click();
  await button(page, 'Add a section').click();
  await page.getByLabel('Kind').last().selectOption('numberlink');
  await page.getByLabel('Title').fill('Friday');
  await page.getByLabel('Answers').selectOption({ label: 'Left out' });
  await statusIn(page).toBe('8 of 8 puzzles made');
  const captions = await captionsIn(page);
  expect(
    captions.slice(0, 4).map((each) => each.match(/^\d \w+|easy|medium|hard/g).join(' ')),
  ).toEqual(['1 Zip easy', '2 Zip medium', '3 Zip hard', expect.stringMatching(/^4 Pearl/)]);

  await button(page, 'Remove').nth(1).click();
  await statusIn(page).toBe('7 of 7 puzzles made');
  await button(page, 'Undo').click();
  await page.reload();
  await statusIn(page).toBe('8 of 8 puzzles made');
  expect([await page.title(), await captionsIn(page)]).toEqual(['Friday', captions]);

  const printed = await cluesIn(page.locator('figure').nth(2));
  const footer = await page.locator('.footnote').first().textContent();
  await page.close();
  await panel.getByRole('textbox', { name: 'Seed' }).focus();
  await paste(extension, panel, captions[2]);
  await expect.poll(() => cluesIn(panel.locator('.player'))).toEqual(printed);

  const opened = extension.context.waitForEvent('page');
  await paste(extension, panel, footer);
  const rebuilt = await opened;
  await statusIn(rebuilt).toBe('7 of 7 puzzles made');
  await textOf(rebuilt.getByRole('alert')).toContain('also had 1 puzzle from a library');
  const unnumbered = (all) => all.map((each) => each.replace(/^\d+/, ''));
  expect(unnumbered(await captionsIn(rebuilt))).toEqual(unnumbered(captions.toSpliced(3, 1)));
});

test('sections can be reordered, and their answers printed alone', async () => {
  const sections = [sectionOf('zip', 5, 1), sectionOf('pearl', 5, 1)];
  const page = await openLink({ choice: sections[0].choice, seed: 'a', sections }, 2);
  await button(page, 'Move up').last().click();
  const kinds = async () =>
    (await captionsIn(page)).map((each) => each.match(/^\d( [A-Z]\w+)?/)[0]);
  await expect.poll(async () => (await kinds()).slice(0, 2)).toEqual(['1 Pearl', '2 Zip']);
  await page.getByLabel('Answers').selectOption('alone');
  await countOf(page.locator('.sheet')).toBe(1);
  await textOf(page.getByRole('heading', { level: 2 })).toMatch(/: answers$/);
  expect(await page.locator('figure').count()).toBe(2);
});

test('a booklet that is stopped goes on to be the same one', async () => {
  const sections = [sectionOf('pearl', 12, 30)];
  const request = { choice: sections[0].choice, seed: 'a', sections };
  const page = await openLink(request, 30);
  const whole = await captionsIn(page);
  await page.reload();
  await statusIn(page).toMatch(/^[1-9]\d? of 30/);
  await button(page, 'Stop').click();
  await button(page, 'Go on').waitFor();
  expect((await captionsIn(page)).length).toBeLessThan(whole.length);
  expect(await page.getByText('Throughline booklet:').count()).toBe(0);
  await button(page, 'Go on').click();
  await statusIn(page).toBe('30 of 30 puzzles made');
  expect(await captionsIn(page)).toEqual(whole);
});

test('the panel saves a puzzle, or its answer, which counts as help', async () => {
  const panel = await openPanel(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 6, 'saved');
  await dragPath(panel, puzzle, solution[0].slice(0, 2));
  await button(panel, 'More').click();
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
  expect(await captionsIn(page)).toEqual([]);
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
    const inkIn = (file) => PNG.sync.read(file).data.reduce((sum, value) => sum + (value < 128), 0);
    expect(PNG.sync.read(blank)).toMatchObject({ width: 2400, height: 2400 });
    const perMetre = blank.readUInt32BE(blank.indexOf('pHYs') + 4);
    expect(Math.round(perMetre * 0.0254)).toBe(300);
    expect(inkIn(solved)).toBeGreaterThan(1.2 * inkIn(blank));
  },
);
