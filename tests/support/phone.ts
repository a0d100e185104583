import { afterEach, beforeEach, expect } from 'vitest';
import { formatCode, generate } from '../../engine';
import { centresIn } from './panel';
import { serveSite, startPhone, touch } from './web';

const made = generate({ kind: 'zip', rows: 6, cols: 6, seed: 'phone' });
export const { puzzle } = made;
export const [path] = made.solution;

/** A new site and a new phone for each test, which fails on any page error. */
export function usePhone() {
  const [site, phone] = [{}, {}];
  const start = async (options) => Object.assign(phone, await startPhone(options));
  async function restartPhone(options) {
    await phone.context.close();
    await start(options);
  }
  beforeEach(async () => void (await Promise.all([serveSite(site), start()])));
  afterEach(async () => {
    site.stop();
    await phone.context.close();
    expect(phone.problems).toEqual([]);
  });
  const linkTo = (board) => `${site.url}#/play/${formatCode(board)}`;
  return { site, phone, restartPhone, linkTo };
}

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
export const swipe = async (page, cells, options) =>
  touch(
    page,
    cells.map(await centresIn(page, puzzle)).map((point) => [point]),
    options,
  );

const readStore = (page, method) =>
  page.evaluate(async (method) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('throughline'));
    return done(database.transaction('items').objectStore('items')[method]());
  }, method);
export const storedLog = async (page) => JSON.stringify(await readStore(page, 'getAll'));
export const storedKeys = (page) => readStore(page, 'getAllKeys');
