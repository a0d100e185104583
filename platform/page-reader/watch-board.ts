import type { Anchor } from './viewport';

type Watched = { state: 'board'; anchor: Anchor } | { state: 'doubt' | 'absent' };

const SETTLE_MS = 40;
/**
 * Polling catches what nothing announces, such as a stylesheet being adopted. It slows down while
 * a board that has been read stays still.
 */
const POLL_MS = { first: 500, slowest: 8000 };
/** However busy the page, reading it takes at most about one part in this many of its time. */
const REST_FACTOR = 10;
/** These can change what a board looks like with no change to its markup. */
const EVENTS = ['load', 'transitionend', 'animationend', 'pointerup', 'keyup'];
const ALL_CHANGES = { subtree: true, childList: true, attributes: true, characterData: true };

/**
 * Reads the board again whenever the page may have changed it, until `signal` aborts. The function
 * that it gives makes a reading that is due at once.
 */
export function watchBoard<Reading extends Watched>(
  read: () => Reading,
  onReading: (reading: Reading) => void,
  signal: AbortSignal,
) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [rest, poll] = [SETTLE_MS, POLL_MS.first];
  let isDue = false;
  let holder: Element | undefined;

  function readNow() {
    const started = performance.now();
    const reading = read();
    rest = Math.max(SETTLE_MS, (performance.now() - started) * REST_FACTOR);
    holder = reading.state === 'board' ? reading.anchor.holder : undefined;
    // Changes inside a shadow root are not reported to the document.
    if (holder) observer.observe(holder.getRootNode(), ALL_CHANGES);
    poll = holder && !isDue ? Math.min(2 * poll, POLL_MS.slowest) : POLL_MS.first;
    isDue = false;
    schedule(Math.max(poll, rest));
    onReading(reading);
  }

  function schedule(delay: number) {
    clearTimeout(timer);
    timer = setTimeout(readNow, delay);
  }

  function readSoon() {
    if (!isDue) schedule(rest);
    isDue = true;
  }

  /** Such as the game's clock ticking. */
  const isTextElsewhere = ({ type, target, addedNodes, removedNodes }: MutationRecord) =>
    holder?.contains(target) === false &&
    type !== 'attributes' &&
    [...addedNodes, ...removedNodes].every((node) => node instanceof Text);

  const observer = new MutationObserver((changes) => changes.every(isTextElsewhere) || readSoon());
  observer.observe(document, ALL_CHANGES);
  for (const type of EVENTS) document.addEventListener(type, readSoon, { capture: true, signal });
  schedule(SETTLE_MS * REST_FACTOR);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  return () => void (isDue && !signal.aborted && readNow());
}
