import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { layOut } from '../../engine/doors/print';
import { writePdf } from '../../platform/shared/pdf';
import { against, quantile, round, timed } from './measure';

const batch = (words) =>
  execFileSync(
    process.execPath,
    ['dist/cli/main.js', ...`generate zip --size 7 --walls --seed a ${words}`.split(' ')],
    { encoding: 'utf8', maxBuffer: 1e8 },
  );

const ratios = [0, 1, 2].map(() => {
  const [one, two] = [1, 2].map((jobs) =>
    timed(() => batch(`--difficulty hard --count 400 --jobs ${jobs}`)),
  );
  assert.equal(two.result, one.result);
  console.log(
    `400 hard 7x7 Zips take ${round(one.ms / 1000)} s on one thread, and ${round(two.ms / 1000)} s on two.`,
  );
  return one.ms / two.ms;
});
const ratio = round(quantile(ratios, 0.5));
console.log(`Two are ${ratio} times as fast, which ${against(ratio >= 1.6, '1.6')}.`);

const entries = batch('--difficulty easy --count 1000 --format json')
  .trim()
  .split('\n')
  .map((line) => ({ ...JSON.parse(line), section: 0 }));
const start = performance.now();
const layout = layOut({ entries, title: 'Zips' }, { trim: '6x9', perPage: 0, answers: 'back' });
const pdf = await writePdf(layout, { loadFont: (file) => readFile(`dist/cli/fonts/${file}`) });
const [seconds, megabytes] = [
  round((performance.now() - start) / 1000),
  round(process.resourceUsage().maxRSS / 1000),
];
console.log(`A book of 1,000 has ${layout.pages.length} pages and ${round(pdf.length / 1e6)} MB.`);
console.log(
  `Laying it out and writing it takes ${seconds} s and ${megabytes} MB, which ${against(seconds < 5 && megabytes < 300, '5 s and 300 MB')}.`,
);
