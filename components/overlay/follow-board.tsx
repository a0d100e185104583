import { createSignal, Show, type Accessor, type JSX } from 'solid-js';
import type { Frame, FrameReading, Sighting } from '../host/services';
import { mountOnPage } from './mount';

/** How long a board may be missing, away from the game's address, before following it ends. */
const GRACE_MS = 3000;

type View = (mount: HTMLElement, reading: Accessor<Sighting>) => JSX.Element;

/**
 * Shows a view whenever the page has a board, until `running` is aborted. It aborts that itself
 * once the user has left the game. `prepare` runs before each mounting. Gives a way to catch up with
 * the page at once.
 */
export async function followBoard(
  tag: string,
  running: AbortController,
  frame: Frame,
  first: FrameReading,
  prepare: () => Promise<View>,
) {
  const [sighting, setSighting] = createSignal<Sighting>();
  let unmount: (() => void) | undefined;
  let topLayer: Element | undefined;
  let isMounting = false;
  let lastSeen = performance.now();
  const catchUp = frame.watch(follow, running.signal);

  function hide() {
    unmount?.();
    unmount = undefined;
  }

  async function follow(reading: FrameReading) {
    if (reading.state !== 'absent' || reading.onGamePage) lastSeen = performance.now();
    if (frame.isOrphaned() || performance.now() - lastSeen > GRACE_MS) return running.abort();
    if (reading.state === 'absent' || reading.anchor.topLayer() !== topLayer) hide();
    const seen = setSighting(reading.state === 'absent' ? undefined : reading);
    if (!seen || unmount || isMounting) return;
    isMounting = true;
    const view = await prepare().finally(() => (isMounting = false));
    if (running.signal.aborted) return;
    topLayer = seen.anchor.topLayer();
    unmount = mountOnPage(
      tag,
      (mount) => {
        // A press may follow a move more closely than its reading does.
        mount.addEventListener('click', catchUp, { capture: true });
        return <Show when={sighting()}>{(reading) => view(mount, reading)}</Show>;
      },
      topLayer,
    );
  }

  running.signal.addEventListener('abort', hide);
  await follow(first);
  return catchUp;
}
