import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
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

/** These are under the MIT licence but are published without it. This line names their authors. */
const COPYRIGHTS: Record<string, string> = {
  wxt: 'Copyright (c) 2023 Aaron',
  '@wxt-dev/browser': 'Copyright (c) 2023 Aaron',
  dfa: 'Copyright (c) Devon Govett',
  brotli:
    'Copyright (c) Devon Govett. Its decoder is Copyright 2013 Google Inc., under the Apache License, Version 2.0: https://www.apache.org/licenses/LICENSE-2.0',
};

/** Vite lists only scripts, and a font comes in by a style sheet. */
const FONTS = ['@fontsource-variable/inter', '@fontsource/inter'];

function noticeOfPackage(root: string, name: string): Notice {
  const read = (file: string) => readFileSync(join(root, 'node_modules', name, file), 'utf8');
  const {
    name: own,
    version,
    license,
  } = JSON.parse(read('package.json')) as Record<string, string>;
  const file = readdirSync(join(root, 'node_modules', name)).find((each) =>
    /^licen[cs]e/i.test(each),
  );
  return { name: own!, version: version!, identifier: license, text: file && read(file).trim() };
}

function formatNotice({ name, version, identifier, text }: Notice, mitLicence: string) {
  const copyright = COPYRIGHTS[name];
  text ??= copyright && mitLicence.replace(/^Copyright.*/m, copyright);
  if (!text) throw new Error(`${name} is bundled, but has no licence file to include.`);
  return `${name} ${version} (${identifier})\n\n${text}`;
}

export function listLicences(bundle: string, config: WxtViteConfig) {
  config.build = { ...config.build, license: { fileName: `${PARTS}/${bundle}.json` } };
}

function writeNotices(root: string, outDir: string, notices: Notice[]) {
  const ours = readFileSync(join(root, 'LICENSE'), 'utf8').trim();
  const sections = [
    ours,
    PREFACE,
    ...new Set(notices.map((notice) => formatNotice(notice, ours)).sort()),
  ];
  writeFileSync(join(outDir, FILE), `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}

/** For the package, whose build knows what it bundled. */
export const writeLicencesOf = (root: string, outDir: string, names: string[]) =>
  writeNotices(
    root,
    outDir,
    names.map((name) => noticeOfPackage(root, name)),
  );

/** Replaces the lists that Vite wrote for a build's bundles with one text. `unlisted` are packages that it missed. */
function joinLists(root: string, outDir: string, unlisted: string[] = []) {
  const folder = join(outDir, PARTS);
  writeNotices(root, outDir, [
    ...readdirSync(folder).flatMap(
      (part) => JSON.parse(readFileSync(join(folder, part), 'utf8')) as Notice[],
    ),
    ...[...FONTS, ...unlisted].map((name) => noticeOfPackage(root, name)),
  ]);
  rmSync(folder, { recursive: true });
}

/** For the web app, whose workers are built apart, so that Vite does not list their packages. */
export const writeLicences = (root: string, inWorkers: string[]): Plugin => ({
  name: 'licences',
  config: (config) => listLicences('web', config),
  writeBundle: ({ dir }) => joinLists(root, dir!, inWorkers),
});

/** For the extension, of which WXT makes several bundles. */
export function joinLicences(
  { config: { command, root, outDir } }: Wxt,
  output: Readonly<BuildOutput>,
) {
  // A development build is never handed out, and bundles WXT's reloader too.
  if (command === 'serve') return;
  joinLists(root, outDir);

  // WXT goes on to measure every file that it believes it wrote.
  for (const step of output.steps)
    step.chunks = step.chunks.filter(({ fileName }) => !fileName.startsWith(PARTS));
  output.publicAssets.push({ type: 'asset', fileName: FILE });
}
