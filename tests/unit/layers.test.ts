import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['engine/core/puzzle.ts', '../search/grid', /Layers: core/],
  ['engine/search/grid.ts', '../techniques/proof', /Layers: search/],
  ['engine/play/stroke.ts', '../kinds/light', /Layers: play/],
  ['engine/formats/table.ts', '../kinds/zip/puzzle', /Layers: formats/],
  ['engine/kinds/zip/play.ts', '../../api/solve', /Layers: kinds/],
  ['engine/kinds/zip/play.ts', '../pearl/puzzle', /a kind knows no other/],
  ['engine/core/puzzle.ts', 'valibot', /Layers: engine/],
  ['engine/api/solve.ts', '../../platform/shared/schemas', /Layers: engine/],
  ['components/host/services.ts', '../../platform/shared/schemas', /Layers: components/],
  ['components/host/services.ts', 'webextension-polyfill', /Layers: components/],
  ['platform/extension/hosts.ts', '../../components/state/history', /Layers: platform/],
  ['platform/extension/hosts.ts', 'solid-js', /Layers: platform/],
  ['components/help/session.ts', '../editor/edits', /Layers: help/],
  ['components/learn/skills.ts', '../library/times', /Layers: learn/],
  ['components/host/stores.ts', '../state/history', /Layers: host/],
  ['platform/shared/schemas.ts', '../extension/areas', /Layers: shared/],
  ['platform/shared/schemas.ts', 'webextension-polyfill', /Layers: platform/],
  ['platform/page-reader/paint.ts', 'wxt/browser', /Layers: platform/],
  ['entrypoints/page.ts', '../tests/support/boards', /Layers: entrypoints/],
  ['components/host/services.ts', '../../engine/core/geometry', /through a door/],
  ['components/host/services.ts', '../../engine', /only a worker/],
  ['platform/extension/tabs.ts', '../../engine/doors/worker', /only a worker/],
  ['engine/search/trail.ts', './propagator', /cycle/],
])('the linter stops %s importing %s', async (filePath, source, message) => {
  const code = `import * as used from '${source}';\nexport { used };`;
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map((each) => each.message).join()).toMatch(message);
});

test('the linter holds type imports to the layers too', async () => {
  const code = `import type { AppModel } from '../app-state/model';\nexport type Used = AppModel;`;
  const [{ messages }] = await eslint.lintText(code, { filePath: 'components/help/session.ts' });
  expect(messages.map((each) => each.message).join()).toMatch(/Layers: help/);
});
