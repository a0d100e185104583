import type { Reading } from './read-board';

const SETTLE_MS = 40;
/** Catches what no mutation announces: a stylesheet arriving, or a cover fading out. */
const POLL_MS = 500;
/** However busy the page, reading it takes at most about one part in this many of its time. */
const REST_FACTOR = 10;

/** Reads the board again whenever the page may have changed it, until `signal` aborts. */
export function watchBoard(
  read: () => Reading,
  onReading: (reading: Reading) => void,
  signal: AbortSignal,
) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rest = SETTLE_MS;
  let isDue = false;

  function schedule(delay: number) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const started = performance.now();
      const reading = read();
      rest = Math.max(SETTLE_MS, (performance.now() - started) * REST_FACTOR);
      isDue = false;
      schedule(Math.max(POLL_MS, rest));
      onReading(reading);
    }, delay);
  }

  const observer = new MutationObserver(() => {
    if (!isDue) schedule(rest);
    isDue = true;
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  schedule(POLL_MS);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}
