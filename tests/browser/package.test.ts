import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { ONE_PATH } from '../support/boards';
import { axeViolations, startExtension } from '../support/extension';
import {
  filesIn,
  filesWith,
  manifestOf,
  missingLicences,
  reachingKeys,
  unpackedSize,
} from '../support/packages';
import { movesIn, textOf } from '../support/suite';

test('the manifest asks for these permissions and no others', () => {
  const manifest = manifestOf('chrome');
  expect(manifest.permissions.toSorted()).toEqual([
    'activeTab',
    'offscreen',
    'scripting',
    'sidePanel',
    'storage',
  ]);
  expect(manifest.optional_host_permissions).toEqual(['https://www.linkedin.com/*']);
  expect(reachingKeys(manifest)).toEqual([]);
});

test('the extension is under 3 MB, and the script that a click puts into a page under 300 kB', () => {
  expect(unpackedSize('chrome')).toBeLessThan(3_000_000);
  expect(filesIn('chrome')['page.js'].length).toBeLessThan(300_000);
});

test('it carries the licence of every package that it bundles', () =>
  expect(missingLicences('chrome')).toEqual([]));

test('the 128 px icon has 96 px of art in its middle', () => {
  const { data } = PNG.sync.read(Buffer.from(filesIn('chrome')['icon/128.png']));
  const painted = [...Array(128 * 128).keys()].filter((pixel) => data[pixel * 4 + 3] > 0);
  const span = (values) => [Math.min(...values), Math.max(...values)];
  expect(span(painted.map((pixel) => pixel % 128))).toEqual([16, 111]);
  expect(span(painted.map((pixel) => Math.floor(pixel / 128)))).toEqual([16, 111]);
});

test.each([
  ['the search', '.forgetHalf('],
  ['the teacher', 'A line from a black pearl needs two straight cells.'],
  ['the Zip generator', '.backbite('],
  ['the Pearl generator', '.canFlip('],
  ['the Numberlink generator', '.linesRound('],
  ['the text reader', 'No grid, link or code was found in the text.'],
  ['the image reader', '.boxes('],
])('only the worker carries %s', (_, sign) =>
  expect(filesWith('chrome', sign)).toEqual(['engine-worker.js']),
);

async function startUnpacked(isKept = () => true) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  for (const [path, bytes] of Object.entries(filesIn('chrome')).filter(([path]) => isKept(path))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const extension = await startExtension({ extension: folder });
  onTestFinished(() => extension.context.close().then(() => rmSync(folder, { recursive: true })));
  return extension;
}

test('an engine that cannot start is reported', async () => {
  const extension = await startUnpacked((path) => !path.includes('engine-worker'));
  await extension.setSettings({});
  const overlay = await extension.showOverlay(
    await extension.open({ markup: 'hashed', puzzle: ONE_PATH }),
  );
  await textOf(overlay.locator('.card')).toMatch(/stopped/);
});

test('unpacked outside the checkout, the package welcomes its user and solves a board', async () => {
  const extension = await startUnpacked();
  const welcome = extension.viewAt('welcome.html');
  await textOf(welcome.getByRole('main')).toMatch(/Try a Zip.*Play today’s Zip.*the pin/);
  expect(await axeViolations(welcome)).toEqual([]);
  await extension.setSettings({});
  await movesIn(
    await extension.showOverlay(await extension.open({ markup: 'hashed', puzzle: ONE_PATH })),
  ).toBe('→→↓←←↓→→');
  expect(extension.errors).toEqual([]);
});
