import { createSignal, Show } from 'solid-js';
import type { FrameReading, Sighting } from '../host';
import { createCorrection } from '../solution/correction';
import { draftIn, puzzleIn } from '../solution/reading';
import { nextPaint, pause } from '../state/pause';
import { announce } from './announce';
import { Chip } from './chip';
import { followBoard } from './follow-board';
import { withHeadStart } from './head-start';
import { Overlay, type OverlayHost } from './overlay';

const RUNNING_WORKER_MS = 25;
const QUICK_SOLVE_MS = 200;
/** A click asks what is on the page, then for its path. What the first found serves the second for this long. */
const FRESH_MS = 100;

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

  /** Reads the page while storage is answering. */
  function readWhileLoading() {
    const loading = load();
    // It is awaited only if there proves to be something to show.
    loading.catch(() => {});
    return { loading, seen: frame.read(), at: performance.now() };
  }
  let glanced: ReturnType<typeof readWhileLoading> | undefined;
  const glance = () => (glanced = readWhileLoading()).seen;
  const latest = () =>
    glanced && performance.now() - glanced.at < FRESH_MS ? glanced : (glanced = readWhileLoading());

  async function show({ seen, loading } = readWhileLoading()) {
    if (isOpen()) return;
    setOpen(true);
    setForHints(wantsHint());
    overlay = new AbortController();
    overlay.signal.addEventListener('abort', () => [setOpen(false), setWantsHint(false)]);
    const puzzle = puzzleIn(seen);
    const headStart = puzzle && withHeadStart(host.ask, puzzle, overlay.signal);

    // A view that is built later, as after a start screen, needs the settings as they are then.
    let early = puzzle && loading;
    const drawn = Promise.race([headStart?.settled, pause(QUICK_SOLVE_MS)]).then(nextPaint);
    catchUp = await followBoard('throughline-overlay', overlay, frame, seen, async () => {
      // Building the view twice, without the path and then with it, takes longer than a running worker does.
      const answered = Promise.race([headStart?.settled, pause(RUNNING_WORKER_MS)]);
      const [[settings, correction, card]] = await Promise.all([early ?? load(), answered]);
      early = undefined;
      return (mount, reading) => (
        <Overlay
          host={{ ...host, ask: headStart?.ask ?? host.ask }}
          mount={mount}
          reading={reading()}
          loaded={{ settings, correction, card }}
          wantsHint={wantsHint()}
          onHinted={() => setWantsHint(false)}
          isForHints={isForHints()}
          onChosen={() => setForHints(false)}
          onClose={close}
          drawn={drawn}
        />
      );
    });
    // The popup holds its own views back until now, so as not to slow the path.
    await drawn;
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
    const { seen } = latest();
    if (!isOpen() && !(await isSure(seen))) return false;
    if (withHint) setWantsHint(true);
    await show(latest());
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

  return { glance, show, showIfSure, close, stepAside, hint, offer, toggle };
}

const isLaidOut = (seen: Sighting) => seen.state === 'board' || seen.draft !== undefined;
