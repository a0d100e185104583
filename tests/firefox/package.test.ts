import { expect, test } from 'vitest';
import webExt from 'web-ext';
import {
  filesIn,
  manifestOf,
  missingLicences,
  reachingKeys,
  unpackedSize,
} from '../support/packages';

test('the manifest asks for these permissions and no others', () => {
  const manifest = manifestOf('firefox');
  expect(manifest.manifest_version).toBe(3);
  expect(manifest.permissions.toSorted()).toEqual(['activeTab', 'scripting', 'storage']);
  expect(manifest.optional_host_permissions).toEqual(['https://www.linkedin.com/*']);
  expect(manifest.browser_specific_settings.gecko.data_collection_permissions).toEqual({
    required: ['none'],
  });
  expect(reachingKeys(manifest)).toEqual([]);
  expect(unpackedSize('firefox')).toBeLessThan(3_000_000);
});

test('it carries the licence of every package that it bundles', () =>
  expect(missingLicences('firefox')).toEqual([]));

test('web-ext lint finds no error, and warns only of Solid’s templates', async () => {
  const { errors, warnings } = await webExt.cmd.lint(
    { sourceDir: '.output/firefox-mv3', output: 'none' },
    { shouldExitProgram: false },
  );
  expect(errors).toEqual([]);
  expect(warnings.map(({ code }) => code)).toEqual([
    'UNSAFE_VAR_ASSIGNMENT',
    'UNSAFE_VAR_ASSIGNMENT',
  ]);
});

test('the source archive holds what a build needs, and no packages', () => {
  const paths = Object.keys(filesIn('sources'));
  expect(paths).toEqual(
    expect.arrayContaining([
      'README.md',
      'package-lock.json',
      'wxt.config.ts',
      'scripts/setup.mjs',
      'engine/image/digit-shapes.json',
    ]),
  );
  expect(paths.filter((path) => /node_modules|\.output|assets\/store/.test(path))).toEqual([]);
});
