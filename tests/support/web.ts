import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, devices } from 'playwright-core';
import { findBrowser } from '../../scripts/find-browser.mjs';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};
const PATH = '/some/where/';

/** A plain static host with the build under a sub-path. */
export async function serveSite(site = {}) {
  Object.assign(site, { folder: '.output/web', requests: [] });
  const server = createServer(({ url }, response) => {
    site.requests.push(url);
    const { pathname } = new URL(url, 'http://localhost');
    const file = join(site.folder, pathname.slice(PATH.length) || 'index.html');
    if (!pathname.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'no-store',
    });
    response.end(gzipSync(readFileSync(file)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}

/** Real Chromium as a phone. No host name resolves. `problems` gathers errors and refusals by the page's policy. */
export async function startPhone({ profile = '', ...options } = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    ...devices['Pixel 7'],
    executablePath: await findBrowser(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().stack));
  context.on(
    'console',
    (message) => /Security Policy/.test(message.text()) && problems.push(message.text()),
  );
  async function open(url) {
    const page = await context.newPage();
    await page.goto(url);
    await page.getByRole('heading', { level: 1 }).waitFor();
    return page;
  }
  return { context, problems, open };
}

export const whenOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/**
 * Real touches. Each step is where every finger is. With `secondsPerStep`, the browser is told that
 * they came at that pace, however slowly they reach it.
 */
export async function touch(page, steps, { lifts = true, secondsPerStep } = {}) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const timeOf = (index) => secondsPerStep && start + index * secondsPerStep;
  for (const [index, fingers] of steps.entries())
    await session.send('Input.dispatchTouchEvent', {
      type: fingers.length > (steps[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove',
      touchPoints: fingers.map((point, id) => ({ ...point, id })),
      timestamp: timeOf(index),
    });
  if (lifts)
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timeOf(steps.length),
    });
}
