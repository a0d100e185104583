import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { generate } from '../../../engine';
import { tidyEdges } from '../../../engine/core/geometry';
import { EXAMPLE } from '../../../engine/doors/kinds';
import { startExtension } from '../extension';
import { askPage, injectScript } from '../reading';
import { boardOf } from './board';
import { BOXES } from './boxes';

export const SITE = 'https://games.example/';
export const OBLONG = generate({ kind: 'zip', rows: 6, cols: 8, seed: 'look', walls: true }).puzzle;
export const tidy = (puzzle) => ({ ...puzzle, walls: tidyEdges(puzzle.walls) });
export const plain = (puzzle = EXAMPLE, line = []) =>
  BOXES['a grid with thick borders and bare digits'].write(boardOf(puzzle, line));

/** Gives a way to load a page, change it with `alter`, and read it. One tab serves a file's tests. */
export function useReader() {
  let extension, page;
  beforeAll(async () => {
    extension = await startExtension();
    page = await extension.open('<p>Empty', SITE);
    // One click gives access to the tab for as long as it stays on the site.
    await (await extension.openPopup(page)).close();
  });
  afterEach(() => expect(extension.errors.splice(0)).toEqual([]));
  afterAll(() => extension.context.close());

  async function read(content, alter = async () => {}) {
    extension.serve(SITE, content);
    await page.reload();
    await alter(page);
    await injectScript(extension);
    return askPage(extension);
  }
  /** Reads the same page again, as after a move. */
  read.afterMove = async (content) => {
    await page.evaluate((html) => void (document.documentElement.innerHTML = html), content);
    return askPage(extension);
  };
  return read;
}
