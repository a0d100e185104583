import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { readImage } from '../../engine';
import { openCanvas } from '../support/canvas';
import { dotsScene, paintDots } from '../support/path-pictures';
import { puzzleFor } from '../support/screenshots';
import { against, quantile, round, timed, watchMemory } from './measure';

const PHONE = { width: 1170, height: 2532, board: [60, 620, 150] };
const PIXELS = '.output/bench/pixels';
const { puzzle } = puzzleFor('bench', 7);

// Each size is read in a process of its own, so that its first run is cold and its peak its own.
if (process.argv[2]) {
  const pixels = { ...JSON.parse(process.argv[2]), data: readFileSync(PIXELS) };
  const peak = watchMemory();
  const first = timed(() => readImage(pixels));
  const memory = peak();
  assert(first.result.ok && !first.result.doubts);
  const later = Array.from({ length: 7 }, () => timed(() => readImage(pixels)).ms);
  console.log(
    JSON.stringify({
      'first ms': round(first.ms),
      'median ms': round(quantile(later, 0.5)),
      'MB above the pixels': memory,
    }),
  );
} else {
  const canvas = await openCanvas();
  const zip = await canvas.paint({ ...PHONE, puzzle, font: 'lato-700' });
  const dots = await canvas.paint(
    { ...dotsScene(3, { side: 14, share: 0.3 }), width: PHONE.width },
    paintDots,
  );
  const rows = [];
  for (const [file, scale] of [
    [zip, 1],
    [zip, Math.sqrt(10)],
    [dots, 1],
  ]) {
    const { data, ...size } = await canvas.decode(file, { scale });
    writeFileSync(PIXELS, data);
    const { stdout } = spawnSync(process.execPath, [
      '--expose-gc',
      process.argv[1],
      JSON.stringify(size),
    ]);
    rows.push({ ...size, ...JSON.parse(stdout) });
  }
  await canvas.close();
  console.table(rows);
  const growth = round(rows[1]['median ms'] / rows[0]['median ms']);
  console.log(`A Zip on a phone, cold, ${against(rows[0]['first ms'] < 300, '300 ms')}.`);
  console.log(`A 14x14 board of dots, cold, ${against(rows[2]['first ms'] < 1000, '1 s')}.`);
  console.log(
    `Ten times the pixels take ${growth} times as long, which ${against(growth <= 10, '10')}.`,
  );
}
