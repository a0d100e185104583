// Runs the benchmarks, or those named: npm run bench -- zip click
// Each is bundled first and gets a process of its own, so that it runs as the extension's code
// does and its memory is its own.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const all = readdirSync('tests/bench').flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);

for (const name of wanted) {
  if (!all.includes(name))
    throw new Error(`No benchmark is called ${name}. There are: ${all.join(', ')}.`);
  const outfile = `.output/bench/${name}.mjs`;
  buildSync({
    entryPoints: [`tests/bench/${name}.bench.ts`],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  console.log(`\n# ${name}`);
  if (spawnSync(process.execPath, ['--expose-gc', outfile], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
