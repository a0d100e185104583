// Installs whatever the npm scripts need and lack. It runs before any package is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, findFirefox, findOnPath, hasDisplayTools } from './find-browser.mjs';
import { nodeProblem } from './versions.mjs';

/** @param {string} command */
function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  if (status !== 0) throw new Error(`“${command}” failed.`);
}

const canUseApt = () => process.getuid?.() === 0 && findOnPath(['apt-get']);

/** @param {string} packages */
const aptInstall = (packages) =>
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`);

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
    if (canUseApt()) {
      console.log('No Chromium or Chrome found. Installing the chromium package…');
      aptInstall('chromium fonts-liberation');
    } else {
      console.log('No Chromium or Chrome found. Downloading Playwright’s Chromium…');
      run('npx playwright-core install --no-shell chromium');
    }
  }
  const browser = await findBrowser();
  if (!browser) throw new Error('No browser could be installed. Name one in CHROME_PATH.');
  console.log(`Using the browser at ${browser}`);
}

function ensureFirefox() {
  if (!findFirefox() && canUseApt()) {
    console.log('No Firefox found. Installing the firefox-esr package…');
    aptInstall('firefox-esr fonts-liberation');
  }
  if (!findFirefox()) throw new Error('Install Firefox 142 or later, or name it in FIREFOX_PATH.');
  console.log(`Using Firefox at ${findFirefox()}`);
}

function ensureWebKit() {
  if (findOnPath(['WebKitWebDriver'])) return;
  if (!canUseApt()) return console.log('Without WebKitWebDriver, the tests in WebKit are skipped.');
  console.log('Installing the webkit2gtk-driver package…');
  aptInstall('webkit2gtk-driver');
}

/** The browsers' own prompts and shortcuts are tested with real input, on a display of their own. */
function ensureDisplay() {
  if (hasDisplayTools()) return;
  if (!canUseApt())
    return console.log('Without Xvfb and xdotool, the tests that need real input are skipped.');
  console.log('Installing the xvfb and xdotool packages…');
  aptInstall('xvfb xdotool');
}

/** Other people's programs check our PDFs and SVGs. */
function ensurePdfTools() {
  const tools = ['qpdf', 'pdftoppm', 'zbarimg', 'rsvg-convert'];
  if (tools.every((tool) => findOnPath([tool]))) return;
  if (!canUseApt()) throw new Error(`Install ${tools.join(', ')}.`);
  console.log('Installing qpdf, Poppler, ZBar and librsvg…');
  aptInstall('qpdf poppler-utils zbar-tools librsvg2-bin fonts-liberation');
}

/** The generators' benchmark is measured against Tatham's Pearl. */
function ensurePeer() {
  if (findOnPath(['sgt-pearl']) || existsSync('/usr/games/sgt-pearl') || !canUseApt()) return;
  console.log('Installing the sgt-puzzles package, to compare against…');
  aptInstall('sgt-puzzles');
}

try {
  const problem = nodeProblem(process.versions.node);
  if (problem) throw new Error(problem);
  if (!hasPackages()) {
    console.log('Installing the packages…');
    run('npm ci --include=dev');
  }
  if (!existsSync('.wxt/tsconfig.json')) run('npx wxt prepare');
  if (process.argv.includes('--browser')) await ensureBrowser();
  if (process.argv.includes('--firefox')) ensureFirefox();
  if (process.argv.includes('--webkit')) ensureWebKit();
  if (process.argv.includes('--display')) ensureDisplay();
  if (process.argv.includes('--pdf')) ensurePdfTools();
  if (process.argv.includes('--peer')) ensurePeer();
} catch (error) {
  console.error(`Set-up stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
