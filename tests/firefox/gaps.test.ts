import { afterAll, expect, test } from 'vitest';
import { ONE_PATH } from '../support/boards';
import { startFirefox } from '../support/firefox';
import { packagePath } from '../support/packages';

const firefox = await startFirefox(packagePath('firefox'));
afterAll(() => firefox.browser.close());

test('a job that outlasts the background’s idle time is finished', async () => {
  const IDLE_SECONDS = 4;
  await firefox.inWindow(
    (ms) => Services.prefs.setIntPref('extensions.background.idle.timeout', ms),
    1000 * IDLE_SECONDS,
  );
  await firefox.suspendBackground();
  const reply = await firefox.inExtension(
    async ([puzzle, seconds]) => {
      const { Worker } = await browser.runtime.getBackgroundPage();
      const { postMessage } = Worker.prototype;
      // The job itself takes this long to reach its worker.
      Worker.prototype.postMessage = function (job) {
        Worker.prototype.postMessage = postMessage;
        setTimeout(() => postMessage.call(this, job), 1000 * seconds);
      };
      const request = { type: 'run', id: 'long', name: 'solve', input: { puzzle } };
      return browser.runtime.sendMessage({ to: 'background', request });
    },
    [ONE_PATH, 2 * IDLE_SECONDS],
  );
  expect(reply.value.status).toBe('unique');
});
