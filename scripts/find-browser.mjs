import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'chrome',
];

/**
 * The first of these commands that is on the PATH.
 * @param {string[]} commands
 */
export function findOnPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command + suffix)))
    .find(existsSync);
}

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Chromium', 'Google Chrome'].map((name) => `${folder}/${name}.app/Contents/MacOS/${name}`),
    );
  }
  if (process.platform === 'win32') {
    return ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'].flatMap((variable) =>
      ['Chromium', 'Google/Chrome'].map((name) =>
        join(process.env[variable] ?? '', name, 'Application/chrome.exe'),
      ),
    );
  }
  return [
    '/usr/bin/chromium',
    '/usr/bin/chromium-browser',
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
  ];
}

/** The path of Chromium or Chrome, if this machine has one. */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  const installed = chosen || findOnPath(COMMANDS) || usualPlaces().find(existsSync);
  if (installed) return installed;
  // Imported late, because this file is loaded before the packages are installed.
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}

/** The path of Firefox, if this machine has one. */
export const findFirefox = () =>
  process.env.FIREFOX_PATH ||
  findOnPath(['firefox-esr', 'firefox']) ||
  [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(process.env.PROGRAMFILES ?? '', 'Mozilla Firefox/firefox.exe'),
  ].find(existsSync);

/** Whether this machine can run a browser on a virtual display, and click and type there. */
export const hasDisplayTools = () => ['Xvfb', 'xdotool'].every((tool) => findOnPath([tool]));
