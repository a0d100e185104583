// Builds what `npm install` gives another project, in dist/: npx tsx scripts/build-package.ts
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { FONTS } from '../engine/doors/print';
import { dependencies, version } from '../package.json';
import { writeLicencesOf } from './licences';

rmSync('dist', { recursive: true, force: true });
const shared = { bundle: true, format: 'esm', target: 'node20', logLevel: 'warning' } as const;

// The engine is built alone, so that a bundler for the browser meets nothing of Node's.
await build({ ...shared, entryPoints: ['engine/index.ts'], outdir: 'dist' });

const { metafile } = await build({
  ...shared,
  entryPoints: ['cli/main.ts', 'cli/worker.ts'],
  outdir: 'dist/cli',
  splitting: true,
  metafile: true,
  // The browser's pdfkit, which the app uses too, needs no files of its own.
  platform: 'browser',
  external: ['node:*', ...Object.keys(dependencies)],
  define: { VERSION: JSON.stringify(version) },
});
for (const { file } of FONTS)
  cpSync(`node_modules/@fontsource/inter/files/${file}`, `dist/cli/fonts/${file}`);
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /(?<=^node_modules\/)(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
writeLicencesOf('.', 'dist', [...new Set(bundled), '@fontsource/inter']);

const options =
  '--ignoreConfig --noCheck --declaration --emitDeclarationOnly --strict --target esnext --module preserve --types node';
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(
  process.execPath,
  [tsc, 'engine/index.ts', '--rootDir', 'engine', '--outDir', 'dist/types', ...options.split(' ')],
  { stdio: 'inherit' },
);
// Under Node's rules for modules, a relative import must name a file, with its extension.
for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' }).filter((each) =>
  each.endsWith('.d.ts'),
)) {
  const file = `dist/types/${name}`;
  const text = readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])\.[^'"]*/g, (path) =>
    existsSync(`${join(dirname(file), path)}.d.ts`) ? `${path}.js` : `${path}/index.js`,
  );
  writeFileSync(file, text);
}
