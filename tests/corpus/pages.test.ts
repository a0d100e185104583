import { expect, test } from 'vitest';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { answerTo } from '../support/answers';
import { corpusFile, corpusRows } from '../support/corpus';
import { GAME_URL } from '../support/extension';
import { paintedEdges } from '../support/pixels';
import { askPage, readPage } from '../support/reading';
import { pageFromReport } from '../support/report-page';
import { useExtension } from '../support/suite';

const extension = useExtension();

test.each(corpusRows('pages/boards.jsonl'))('$file', async ({ file, puzzle, drawn }) => {
  const page = await extension.open(
    `<!doctype html><style>${corpusFile('pages/stand-in.css')}</style>${corpusFile(`pages/${file}`)}`,
  );
  const report = await readPage(extension, page);
  if (!puzzle) return expect(report.state).toBe('absent');
  expect(report.puzzle).toEqual({ ...puzzle, walls: tidyEdges(puzzle.walls) });
  if (drawn) expect(report.trace.links).toEqual(tidyEdges(edgesOfPath(drawn)));
  // The overlay leaves out what the player has drawn, which on a finished board is everything.
  else await expect.poll(() => paintedEdges(page, puzzle)).toEqual(answerTo(puzzle).edges);

  const description = await askPage(extension, 'describe');
  await page.evaluate(() => {
    for (const cell of document.querySelectorAll('[data-cell-idx]')) {
      delete cell.dataset.cellIdx;
      cell.dataset.renamed = '';
    }
    const style = document.querySelector('style');
    style.textContent = style.textContent.replace('data-cell-idx', 'data-renamed');
  });
  expect(await askPage(extension)).toMatchObject({ isByLook: true, puzzle: report.puzzle });

  const rebuilt = await extension.open(pageFromReport(description), `${GAME_URL}?rebuilt`);
  expect((await readPage(extension, rebuilt)).puzzle).toEqual(report.puzzle);
});
