import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

/** A virtual X display, whose keys and clicks reach the browser itself and not only its pages. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const name = `:${String(await once(server.stdout, 'data')).trim()}`;
  const xdotool = (...args) =>
    execFileSync('xdotool', args.map(String), {
      env: { ...process.env, DISPLAY: name },
      encoding: 'utf8',
    });
  return {
    name,
    xdotool,
    press: (...keys) => xdotool('key', ...keys),
    click: ({ x, y }) => xdotool('mousemove', Math.round(x), Math.round(y), 'click', 1),
    close: () => server.kill(),
  };
}
