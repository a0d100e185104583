import { createSignal, Show } from 'solid-js';
import type { FrameReading, Sighting } from '../host/services';
import { createCorrection } from '../editor/correction';
import { draftIn, puzzleIn } from '../editor/reading';
import { announce } from './mount';
import { Chip } from './chip';
import { followBoard } from './follow-board';
import { Overlay, type OverlayHost } from './overlay';

/** What this frame is showing: the overlay, the automatic offer's chip, or nothing. */
export function createSession(host: OverlayHost) {
  const { frame, stores } = host;
  const [wantsHint, setWantsHint] = createSignal(false);
  const [isForHints, setForHints] = createSignal(false);
  const [isOpen, setOpen] = createSignal(false);

  let overlay: AbortController | undefined;
  let chip: AbortController | undefined;
  let catchUp: (() => void) | undefined;

  const close = () => overlay?.abort();
  frame.onPictureLost(() => {
    if (isOpen())
      announce(
        frame,
        'The page changed, so the path was taken off. The toolbar button can read it again.',
      );
    close();
  });

  const load = () =>
    Promise.all([stores.settings.load(), stores.correction.load(), stores.card.load()]);

  async function show() {
    if (isOpen()) return;
    setOpen(true);
    setForHints(wantsHint());
    overlay = new AbortController();
    overlay.signal.addEventListener('abort', () => [setOpen(false), setWantsHint(false)]);
    catchUp = await followBoard('throughline-overlay', overlay, frame, frame.read(), async () => {
      const [settings, correction, card] = await load();
      return (mount, reading) => (
        <Overlay
          host={host}
          mount={mount}
          reading={reading()}
          loaded={{ settings, correction, card }}
          wantsHint={wantsHint()}
          onHinted={() => setWantsHint(false)}
          isForHints={isForHints()}
          onChosen={() => setForHints(false)}
          onClose={close}
        />
      );
    });
  }

  /** A board that only looks like a Zip must prove itself by having exactly one path. */
  async function isSure(seen: FrameReading) {
    if (seen.state === 'absent') return seen.onGamePage;
    if (!seen.isByLook) return true;
    const saved = await stores.correction.load();
    const puzzle =
      createCorrection(() => draftIn(seen), [() => saved, () => {}]).puzzle() ?? puzzleIn(seen);
    return !!puzzle && (await host.ask('solve', { puzzle })).status === 'unique';
  }

  /** Gives whether there is now an overlay to see. */
  async function showIfSure(withHint = false) {
    const seen = frame.read();
    if (!isOpen() && !(await isSure(seen))) return false;
    if (withHint) setWantsHint(true);
    await show();
    return seen.state !== 'absent';
  }

  function hint() {
    catchUp?.();
    return showIfSure(true);
  }

  function toggle() {
    if (!isOpen()) return showIfSure();
    // The move just made may be the game's last.
    catchUp?.();
    close();
    return true;
  }

  async function offer() {
    if (chip && !chip.signal.aborted) return;
    const running = (chip = new AbortController());
    running.signal.addEventListener(
      'abort',
      stores.settings.watch(({ offer }) => offer || running.abort()),
    );
    await followBoard(
      'throughline-offer',
      running,
      frame,
      frame.read(),
      async () => (_, reading) => (
        <Show when={!isOpen() && isLaidOut(reading())}>
          <Chip
            anchor={reading().anchor}
            viewport={frame.viewport}
            onSolve={() => show()}
            onHint={hint}
          />
        </Show>
      ),
    );
  }

  /** Gets out of a picture of the tab. An overlay that is still waiting for a board is not in it. */
  const stepAside = () => void (frame.read().state !== 'absent' && close());

  return { show, showIfSure, close, stepAside, hint, offer, toggle };
}

const isLaidOut = (seen: Sighting) => seen.state === 'board' || seen.draft !== undefined;
