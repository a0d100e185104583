import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { dependencies, name, version } from '../../package.json';

export const packagePath = (target) => resolve(`.output/${name}-${version}-${target}.zip`);

/** The files in one of the archives that `npm run zip` makes, by path. */
export const filesIn = (target) => unzipSync(readFileSync(packagePath(target)));

export const manifestOf = (target) => JSON.parse(Buffer.from(filesIn(target)['manifest.json']));

/** Manifest keys that would let the extension, or a page, reach further. */
export const reachingKeys = (manifest) =>
  [
    'host_permissions',
    'optional_permissions',
    'content_scripts',
    'web_accessible_resources',
    'externally_connectable',
  ].filter((key) => key in manifest);

/** The packages that are bundled, yet whose licence an archive does not give. */
export function missingLicences(target) {
  const sections = String(Buffer.from(filesIn(target)['LICENSES.txt'])).split(/^-{80}$/m);
  const isGiven = (bundled) =>
    sections.some(
      (text) =>
        text.trim().startsWith(`${bundled} `) &&
        /Permission is hereby granted|given at the top of this file|Mozilla Public License Version 2\.0/.test(
          text,
        ),
    );
  return [...Object.keys(dependencies), 'wxt', '@wxt-dev/browser'].filter((each) => !isGiven(each));
}

/** The pages and scripts that can load a file with `sign` in it: at once, or also on demand. */
export function startersCarrying(target, sign, { onDemand }) {
  const texts = Object.entries(filesIn(target))
    .filter(([path]) => /\.(js|html)$/.test(path))
    .map(([path, bytes]) => [path, String(Buffer.from(bytes))]);
  const carriers = new Set(texts.filter(([, text]) => text.includes(sign)).map(([path]) => path));
  const isChunk = (path) => path.startsWith('chunks/');
  // Only what is loaded at once is named in double quotes, by a path that starts with a dot or a slash.
  const loads = (text, chunk) =>
    [`./${basename(chunk)}"`, `/${chunk}"`].some((link) => text.includes(link)) ||
    (onDemand && text.includes(basename(chunk)));
  for (const carrier of carriers)
    for (const [path, text] of texts)
      if (isChunk(carrier) && loads(text, carrier)) carriers.add(path);
  return [...carriers].filter((path) => !isChunk(path)).sort();
}

export const unpackedSize = (target) =>
  Object.values(filesIn(target)).reduce((total, file) => total + file.length, 0);
