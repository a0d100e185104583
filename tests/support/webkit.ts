import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { startDisplay } from './display';
import { until } from './extension';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Real WebKit, through its WebDriver, with as much of Puppeteer's page as the tests use. */
export async function startWebKit() {
  const [display, port] = [await startDisplay(), await freePort()];
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display.name, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => call('/status', undefined, 'GET').catch(() => false), 'WebKit’s driver');
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (action, argument = null) =>
      call(`${session}/execute/sync`, {
        script: `return (${action})(...arguments)`,
        args: [argument],
      }),
    drag([first, ...rest]) {
      const to = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
      const actions = [
        to(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(to),
        { type: 'pointerUp', button: 0 },
      ];
      return call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async close() {
      await call(session, undefined, 'DELETE').catch(() => {});
      driver.kill();
      display.close();
    },
  };
}
