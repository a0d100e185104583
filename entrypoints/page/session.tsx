import { createSignal, Show } from 'solid-js';
import { isOrphaned } from '../../platform/messages';
import { HOST_TAG, mountHost } from './host';
import { Overlay } from './overlay';
import { readBoard, type Reading } from './reader/read-board';
import { watchBoard } from './reader/watch-board';

/** How long a board may be missing, away from the game's address, before the overlay gives up. */
const GRACE_MS = 3000;

/** The overlay's life: from the user's request, through every board that the page shows, to Close. */
export function createSession() {
  let running: AbortController | undefined;

  function open() {
    if (running) return;
    running = new AbortController();
    const first = readBoard();
    const [reading, setReading] = createSignal(first);
    const present = () => {
      const current = reading();
      return current.state === 'absent' ? undefined : current;
    };
    let unmount: (() => void) | undefined;
    let lastSeen = performance.now();

    function follow(next: Reading) {
      if (next.state !== 'absent' || next.onGamePage) lastSeen = performance.now();
      if (isOrphaned() || performance.now() - lastSeen > GRACE_MS) return close();
      setReading(next);
      if (next.state === 'absent') {
        unmount?.();
        unmount = undefined;
        return;
      }
      unmount ??= mountHost(HOST_TAG, (host) => (
        <Show when={present()}>
          {(seen) => <Overlay host={host} reading={seen()} onClose={close} />}
        </Show>
      ));
    }

    running.signal.addEventListener('abort', () => unmount?.());
    watchBoard(follow, running.signal);
    follow(first);
  }

  function close() {
    running?.abort();
    running = undefined;
  }

  return { open, close, isOpen: () => running !== undefined };
}
