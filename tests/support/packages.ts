import { unzipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { name, version } from '../../package.json';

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

/** Each package that the extension's source imports, and those that come in another way. */
const BUNDLED = [
  ...new Set(
    ['components', 'platform/extension', 'platform/shared']
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
      )
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap(
        (file) => readFileSync(file, 'utf8').match(/(?<=from ')(@[\w-]+\/)?\w[\w-]*/g) ?? [],
      ),
  ),
  '@wxt-dev/browser',
  '@fontsource/inter',
];

/** The packages that are bundled, yet whose licence an archive does not give. */
export function missingLicences(target) {
  const sections = String(Buffer.from(filesIn(target)['LICENSES.txt'])).split(/^-{80}$/m);
  const isGiven = (bundled) =>
    sections.some(
      (text) =>
        text.trim().startsWith(`${bundled} `) &&
        /Permission is hereby granted|Definitions/.test(text),
    );
  return BUNDLED.filter((each) => !isGiven(each));
}

export const filesWith = (target, text) =>
  Object.entries(filesIn(target))
    .filter(([, bytes]) => Buffer.from(bytes).includes(text))
    .map(([path]) => path);

export const unpackedSize = (target) =>
  Object.values(filesIn(target)).reduce((total, file) => total + file.length, 0);
