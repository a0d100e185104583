import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOutput, Wxt, WxtViteConfig } from 'wxt';

const PARTS = 'licence-parts';
const FILE = 'LICENSES.txt';
const PREFACE =
  'Throughline bundles the packages below. The source of each is published on npm under the name and version given.';

interface Notice {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** These are under the MIT licence but are published without it. This line is their repository's. */
const COPYRIGHTS: Record<string, string> = {
  wxt: 'Copyright (c) 2023 Aaron',
  '@wxt-dev/browser': 'Copyright (c) 2023 Aaron',
};

function formatNotice({ name, version, identifier, text }: Notice, mitLicence: string) {
  const copyright = COPYRIGHTS[name];
  text ??= copyright && mitLicence.replace(/^Copyright.*/m, copyright);
  if (!text) throw new Error(`${name} is bundled, but has no licence file to include.`);
  return `${name} ${version} (${identifier})\n\n${text}`;
}

export function listLicences(bundle: string, config: WxtViteConfig) {
  config.build = { ...config.build, license: { fileName: `${PARTS}/${bundle}.json` } };
}

/** Vite lists the licences in each bundle. WXT makes several bundles, so this joins their lists. */
export function joinLicences(
  { config: { command, root, outDir } }: Wxt,
  output: Readonly<BuildOutput>,
) {
  // A development build is never handed out, and bundles WXT's reloader too.
  if (command === 'serve') return;
  const ours = readFileSync(join(root, 'LICENSE'), 'utf8').trim();
  const folder = join(outDir, PARTS);
  const notices = readdirSync(folder)
    .flatMap((part) => JSON.parse(readFileSync(join(folder, part), 'utf8')) as Notice[])
    .map((notice) => formatNotice(notice, ours));
  const sections = [ours, PREFACE, ...new Set(notices.sort())];
  writeFileSync(join(outDir, FILE), `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
  rmSync(folder, { recursive: true });

  // WXT goes on to measure every file that it believes it wrote.
  for (const step of output.steps)
    step.chunks = step.chunks.filter(({ fileName }) => !fileName.startsWith(PARTS));
  output.publicAssets.push({ type: 'asset', fileName: FILE });
}
