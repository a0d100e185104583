import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILD_FOLDER } from '../../scripts/chromium';

const manifest = JSON.parse(readFileSync(join(BUILD_FOLDER, 'manifest.json'), 'utf8'));

test('the built manifest asks for these permissions and no others', () => {
  expect(manifest.permissions.toSorted()).toEqual([
    'activeTab',
    'offscreen',
    'scripting',
    'sidePanel',
    'storage',
  ]);
  expect(manifest.optional_host_permissions).toEqual(['https://www.linkedin.com/*']);
  const reaching = [
    'host_permissions',
    'optional_permissions',
    'content_scripts',
    'web_accessible_resources',
    'externally_connectable',
  ];
  expect(reaching.filter((key) => key in manifest)).toEqual([]);
});

test('the built extension is under 600 kB', () => {
  const files = readdirSync(BUILD_FOLDER, { recursive: true }).map((name) =>
    statSync(join(BUILD_FOLDER, name)),
  );
  expect(files.reduce((total, file) => total + (file.isFile() ? file.size : 0), 0)).toBeLessThan(
    600_000,
  );
});
