import { once } from 'node:events';

/** Results go to standard output, and all else to standard error. */

const [DELAY_MS, BAR_LENGTH] = [500, 24];
let isBarShowing = false;

function clearBar() {
  if (isBarShowing) process.stderr.write('\r\x1b[K');
  isBarShowing = false;
}

/** A file's text must not move the cursor or change the terminal. */
const plain = (text: string) => text.replace(/\s*\n\s*/g, ' ').replace(/\p{Cc}/gu, '\ufffd');

export function warn(message: string) {
  clearBar();
  process.stderr.write(`throughline: ${plain(message)}\n`);
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string) {
  if (process.stdout.isTTY) clearBar();
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export const hasColour = () => !!process.stdout.isTTY && process.stdout.hasColors();

/** A bar that shows only on a terminal, and only once the work has proved long. */
export function startProgress(what: string) {
  const start = performance.now();
  return (done: number, total: number) => {
    if (done === total) return clearBar();
    if (!process.stderr.isTTY || performance.now() - start < DELAY_MS) return;
    const bar = '█'.repeat(Math.floor((BAR_LENGTH * done) / total)).padEnd(BAR_LENGTH, '░');
    process.stderr.write(`\r\x1b[K${what} ${bar} ${done}/${total}`);
    isBarShowing = true;
  };
}

/** A reader that has had enough is no failure. Ctrl+C ends with the code that shells expect. */
export function stopQuietly() {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    warn(`The output could not be written: ${error.message}`);
    process.exit(2);
  });
  process.stderr.on('error', () => {});
  process.on('SIGINT', () => {
    clearBar();
    process.exit(130);
  });
}
