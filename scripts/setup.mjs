// Installs whatever the npm scripts need and lack. It runs before any package is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, findOnPath } from './find-browser.mjs';

/** @param {string} command */
function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  if (status !== 0) throw new Error(`“${command}” failed.`);
}

/** Whether every package that the lockfile requires is installed, at its version. */
function hasPackages() {
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (file) =>
    existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

async function ensureBrowser() {
  if (!(await findBrowser())) {
    if (process.getuid?.() === 0 && findOnPath(['apt-get'])) {
      console.log('No Chromium or Chrome found. Installing the chromium package…');
      run(
        'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation',
      );
    } else {
      console.log('No Chromium or Chrome found. Downloading Playwright’s Chromium…');
      run('npx playwright-core install --no-shell chromium');
    }
  }
  const browser = await findBrowser();
  if (!browser) throw new Error('No browser could be installed. Name one in CHROME_PATH.');
  console.log(`Using the browser at ${browser}`);
}

try {
  if (!hasPackages()) {
    console.log('Installing the packages…');
    run('npm ci --include=dev');
  }
  if (!existsSync('.wxt/tsconfig.json')) run('npx wxt prepare');
  if (process.argv.includes('--browser')) await ensureBrowser();
} catch (error) {
  console.error(`Set-up stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
