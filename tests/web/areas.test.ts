import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { ONE_PATH } from '../support/boards';
import { startExtension } from '../support/extension';
import { gameOf } from '../support/logs';
import { serveSite, startPhone } from '../support/web';

/** Gives a page `area`, `Library` and `stores`, from the source. */
function scriptFor(opening) {
  const contents = `
    import { Library } from './platform/shared/storage/library';
    import { openStores } from './platform/shared/storage/stores';
    ${opening}
    globalThis.ready = Promise.resolve(open()).then((area) => {
      Object.assign(globalThis, { area, Library, stores: openStores({ settings: area, boards: area, page: area }) });
    });`;
  const define = { 'import.meta.env.FIREFOX': 'false' };
  return buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false, define })
    .outputFiles[0].text;
}

const AREAS = {
  async IndexedDB() {
    const [site, { context }] = await Promise.all([serveSite(), startPhone()]);
    const script = scriptFor("import { openIndexedArea as open } from './platform/web/area';");
    return { context, script, url: `${site.url}print.html`, site };
  },
  async 'the extension’s storage'() {
    const { context, urlOf } = await startExtension();
    const script = scriptFor(
      "import { localArea } from './platform/extension/areas'; const open = () => localArea;",
    );
    return { context, script, url: urlOf('welcome.html') };
  },
};

describe.each(Object.keys(AREAS))('%s', (name) => {
  let tabs;
  beforeAll(async () => {
    const { context, script, url, site } = await AREAS[name]();
    tabs = [await context.newPage(), await context.newPage()];
    for (const tab of tabs) {
      await tab.goto(url);
      await tab.evaluate(`${script}; ready`);
    }
    return () => context.close().then(site?.stop);
  });

  test('gives back what was set, by key or all at once, until it is removed', async () => {
    const seen = await tabs[0].evaluate(async () => {
      await area.set({ one: { deep: [1] }, two: 'é' });
      const before = [await area.get(['one', 'missing']), (await area.get(null)).two];
      await area.remove(['one', 'missing']);
      return [...before, await area.get(['one', 'two']), (await area.fullness()) < 0.5];
    });
    expect(seen).toEqual([{ one: { deep: [1] } }, 'é', { two: 'é' }, true]);
  });

  test('reports each write and removal to every tab, its own too', async () => {
    for (const tab of tabs)
      await tab.evaluate(() => {
        globalThis.heard = [];
        area.watch((items) => 'watched' in items && heard.push(String(items.watched)));
      });
    await tabs[0].evaluate(() => area.set({ watched: 1 }).then(() => area.remove(['watched'])));
    for (const tab of tabs)
      await expect.poll(() => tab.evaluate('heard')).toEqual(['1', 'undefined']);
  });

  test('keeps a copy of what a store cannot read', async () => {
    const kept = await tabs[0].evaluate(async () => {
      await area.set({ learnt: { version: 99, data: 'precious' } });
      await stores.learnt.update((known) => [...known, 'zip/loop']);
      return Object.entries(await area.get(null)).flatMap(([key, { data }]) =>
        key.includes('learnt') ? [data] : [],
      );
    });
    expect(kept).toEqual([['zip/loop'], 'precious']);
  });

  test('two tabs that move at the same moment both keep their moves, and come to agree', async () => {
    for (const tab of tabs)
      await tab.evaluate(() => (globalThis.library = new Library(area)).load());
    const play = async ([game, entry]) => {
      for (let move = 0; move < 30; move++) await library.save(game, entry);
    };
    await Promise.all(
      tabs.map((tab, index) => tab.evaluate(play, [gameOf('one', ONE_PATH), 'UR'[index] + 1])),
    );
    const logs = () => Promise.all(tabs.map((tab) => tab.evaluate(() => library.logOf('one'))));
    await expect.poll(async () => (await logs()).map((log) => log.length)).toEqual([120, 120]);
    expect(new Set(await logs()).size).toBe(1);
  });
});
