import { createSignal, Show } from 'solid-js';
import type { ProvedByBoard } from '../hints/hints';
import type { Sighting } from '../host';
import { announce } from './announce';
import { Chip } from './chip';
import { followBoard } from './follow-board';
import { Overlay, type OverlayHost } from './overlay';

/** What this frame is showing: the overlay, the automatic offer's chip, or nothing. */
export function createSession(host: OverlayHost) {
  const { frame, stores } = host;
  const [wantsHint, setWantsHint] = createSignal(false);
  const [isOpen, setOpen] = createSignal(false);
  const provedByBoard: ProvedByBoard = new Map();
  let overlay: AbortController | undefined;
  let chip: AbortController | undefined;

  const close = () => overlay?.abort();
  frame.onPictureLost(() => {
    if (isOpen())
      announce(
        frame,
        'The page changed, so the path was taken off. The toolbar button can read it again.',
      );
    close();
  });

  async function show() {
    if (isOpen()) return;
    setOpen(true);
    overlay = new AbortController();
    overlay.signal.addEventListener('abort', () => [setOpen(false), setWantsHint(false)]);
    await followBoard('throughline-overlay', overlay, frame, async () => {
      const [settings, correction] = await Promise.all([
        stores.settings.load(),
        stores.correction.load(),
      ]);
      return (mount, reading) => (
        <Overlay
          host={host}
          mount={mount}
          reading={reading()}
          loaded={{ settings, correction, provedByBoard }}
          wantsHint={wantsHint()}
          onHinted={() => setWantsHint(false)}
          onClose={close}
        />
      );
    });
  }

  function hint() {
    setWantsHint(true);
    return show();
  }

  async function offer() {
    if (chip && !chip.signal.aborted) return;
    const running = (chip = new AbortController());
    running.signal.addEventListener(
      'abort',
      stores.settings.watch(({ offer }) => offer || running.abort()),
    );
    await followBoard('throughline-offer', running, frame, async () => (mount, reading) => (
      <Show when={!isOpen() && isLaidOut(reading())}>
        <Chip
          mount={mount}
          anchor={reading().anchor}
          viewport={frame.viewport}
          onSolve={show}
          onHint={hint}
        />
      </Show>
    ));
  }

  return { show, close, hint, offer, toggle: () => (isOpen() ? close() : show()) };
}

const isLaidOut = (seen: Sighting) => seen.state === 'board' || seen.draft !== undefined;
