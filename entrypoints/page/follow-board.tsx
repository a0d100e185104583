import { createSignal, Show, type Accessor, type JSX } from 'solid-js';
import { isOrphaned } from '../../platform/messages';
import { mountHost } from './host';
import type { Reading, Sighting } from './reader/read-board';
import { watchBoard } from './reader/watch-board';

/** How long a board may be missing, away from the game's address, before following it ends. */
const GRACE_MS = 3000;

type View = (host: HTMLElement, reading: Accessor<Sighting>) => JSX.Element;

/**
 * Shows a view whenever the page has a board, until `running` is aborted. It aborts that itself
 * once the user has left the game. `prepare` runs before each mounting.
 */
export async function followBoard(
  tag: string,
  running: AbortController,
  read: () => Reading,
  prepare: () => Promise<View>,
) {
  const [sighting, setSighting] = createSignal<Sighting>();
  let unmount: (() => void) | undefined;
  let isMounting = false;
  let lastSeen = performance.now();

  function hide() {
    unmount?.();
    unmount = undefined;
  }

  async function follow(reading: Reading) {
    if (reading.state !== 'absent' || reading.onGamePage) lastSeen = performance.now();
    if (isOrphaned() || performance.now() - lastSeen > GRACE_MS) return running.abort();
    if (reading.state === 'absent') hide();
    const seen = setSighting(reading.state === 'absent' ? undefined : reading);
    if (!seen || unmount || isMounting) return;
    isMounting = true;
    const view = await prepare().finally(() => (isMounting = false));
    if (running.signal.aborted) return;
    unmount = mountHost(tag, (host) => (
      <Show when={sighting()}>{(reading) => view(host, reading)}</Show>
    ));
  }

  running.signal.addEventListener('abort', hide);
  watchBoard(read, follow, running.signal);
  await follow(read());
}
