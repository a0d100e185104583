import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['engine/core/puzzle.ts', '../search/grid', /Layers: core/],
  ['engine/search/grid.ts', '../techniques/proof', /Layers: search/],
  ['engine/play/stroke.ts', '../kinds/light', /Layers: play/],
  ['engine/formats/table.ts', '../kinds/zip/puzzle', /Layers: formats/],
  ['engine/kinds/zip/check.ts', '../../api/solve', /Layers: kinds/],
  ['engine/kinds/zip/check.ts', '../pearl/puzzle', /a kind knows no other/],
  ['engine/core/puzzle.ts', 'valibot', /Layers: engine/],
  ['engine/api/solve.ts', '../../platform/schemas', /Layers: engine/],
  ['components/host.ts', '../platform/schemas', /Layers: components/],
  ['components/host.ts', 'webextension-polyfill', /Layers: components/],
  ['platform/host.ts', '../components/state/history', /Layers: platform/],
  ['platform/host.ts', 'solid-js', /Layers: platform/],
  ['entrypoints/page.ts', '../tests/support/boards', /Layers: entrypoints/],
  ['components/host.ts', '../engine/core/geometry', /through a door/],
  ['components/host.ts', '../engine', /only a worker/],
  ['platform/browser/tabs.ts', '../../engine/doors/worker', /only a worker/],
  ['engine/search/trail.ts', './deducer', /cycle/],
])('the linter stops %s importing %s', async (filePath, source, message) => {
  const code = `import * as used from '${source}';\nexport { used };`;
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map((each) => each.message).join()).toMatch(message);
});
