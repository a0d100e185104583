import {
  createEffect,
  createMemo,
  createRoot,
  createSignal,
  onCleanup,
  Show,
  type Accessor,
  type JSX,
} from 'solid-js';
import { differingCells, kindOf, type Puzzle } from '../../engine/doors/kinds';
import { puzzleOnPage, readingOf } from '../editor/correction';
import { askVerdict } from '../help/diagnosis';
import type { BoardInFrame, Frame, FrameReading } from '../host/page';
import { Chip } from './chip';
import { createOverlayModel, loadOverlay, type OverlayHost, type Requests } from './model';
import { announce, mountOnPage } from './mount';
import { Overlay } from './overlay';

/** How long a board may be missing, away from the game's address, before following it ends. */
const GRACE_MS = 3000;
/** After a win it may be missing for longer, so that Review stays on offer. */
const WON_GRACE_MS = 5 * 60_000;

/** Something that is shown on the page while there is a board. */
interface Widget {
  follow(reading: FrameReading): void;
  board: Accessor<BoardInFrame | undefined>;
  isGone?: Accessor<boolean>;
  view(mount: HTMLElement, board: Accessor<BoardInFrame>): JSX.Element;
}

/**
 * Keeps a widget up with the page until `running` is aborted. It aborts that itself once the user
 * has left the game. Gives a way to catch up with the page at once.
 */
function followPage(tag: string, frame: Frame, running: AbortController, create: () => Widget) {
  return createRoot((dispose) => {
    running.signal.addEventListener('abort', dispose);
    const { follow, board, isGone, view } = create();
    const [topLayer, setTopLayer] = createSignal<Element>();
    let lastSeen = performance.now();

    function onReading(reading: FrameReading) {
      if (reading.state !== 'absent' || reading.onGamePage) lastSeen = performance.now();
      const grace = isGone?.() ? WON_GRACE_MS : GRACE_MS;
      if (frame.isOrphaned() || performance.now() - lastSeen > grace) return running.abort();
      follow(reading);
      // Nothing outside a modal dialog can be pressed, and a win often opens one.
      const dialog = isGone?.() && [...document.querySelectorAll('dialog:modal')].at(-1);
      setTopLayer(dialog || board()?.anchor.topLayer());
    }
    const catchUp = frame.watch(onReading, running.signal);

    const hasBoard = createMemo(() => !!board());
    createEffect(() => {
      if (!hasBoard()) return;
      const render = (mount: HTMLElement) => {
        // A press may follow a move more closely than its reading does.
        mount.addEventListener('click', catchUp, { capture: true });
        return <Show when={board()}>{(shown) => view(mount, shown)}</Show>;
      };
      onCleanup(mountOnPage(tag, render, topLayer()));
    });
    onReading(frame.read());
    return catchUp;
  });
}

/** What this frame is showing: the overlay, the automatic offer's chip, or nothing. */
export function createController(host: OverlayHost) {
  const { frame, stores } = host;
  const [isOpen, setOpen] = createSignal(false);
  const [wantsHint, setWantsHint] = createSignal(false);
  const [allowsSeveral, setAllowsSeveral] = createSignal(false);
  const requests: Requests = {
    hint: [wantsHint, setWantsHint],
    several: [allowsSeveral, setAllowsSeveral],
  };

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

  async function open() {
    if (isOpen()) return;
    setOpen(true);
    const running = (overlay = new AbortController());
    running.signal.addEventListener('abort', () => [setOpen(false), setWantsHint(false)]);
    const loaded = await loadOverlay(host);
    if (running.signal.aborted) return;
    catchUp = followPage('throughline-overlay', frame, running, () => {
      const model = createOverlayModel(host, loaded, requests);
      return {
        ...model,
        view: (mount, board) => (
          <Overlay model={model} mount={mount} board={board()} onClose={close} />
        ),
      };
    });
  }

  /** The user has seen what was read, and asked for it on the page. */
  function show(withHint: boolean) {
    if (withHint && !isOpen()) setWantsHint(true);
    setAllowsSeveral(true);
    return open();
  }

  async function isInAddress(puzzle: Puzzle) {
    if (!kindOf(puzzle).link) return false;
    const read = await host.ask('read', { text: frame.address() });
    return (
      read.ok &&
      read.readings[0]!.puzzles.some((each) => differingCells(each, puzzle)?.length === 0)
    );
  }

  /** A board that only looks like a puzzle must have exactly one answer, unless the address or the user vouches for it. */
  async function isSure(seen: FrameReading) {
    if (seen.state === 'absent') return seen.onGamePage;
    if (!seen.isByLook) return true;
    const puzzle = puzzleOnPage(seen, await stores.correction.load());
    if (!puzzle) return false;
    if (await isInAddress(puzzle)) return setAllowsSeveral(true);
    const { status, solutions } = await askVerdict(host.ask, { puzzle });
    return status === 'unique' || (solutions.length > 0 && allowsSeveral() && !frame.isLinkedIn);
  }

  /** Gives whether there is now an overlay to see. */
  async function showIfSure(withHint = false) {
    const seen = frame.read();
    if (!isOpen() && !(await isSure(seen))) return false;
    if (withHint) setWantsHint(true);
    await open();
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

  function offer() {
    if (chip && !chip.signal.aborted) return;
    const running = (chip = new AbortController());
    followPage('throughline-offer', frame, running, () => {
      onCleanup(stores.settings.watch(({ offer }) => offer || running.abort()));
      const [board, setBoard] = createSignal<BoardInFrame>();
      return {
        board,
        follow: (reading) => setBoard(reading.state === 'absent' ? undefined : reading),
        view: (_, shown) => (
          <Show when={!isOpen() && readingOf(shown())}>
            <Chip anchor={shown().anchor} viewport={frame.viewport} onSolve={open} onHint={hint} />
          </Show>
        ),
      };
    });
  }

  /** Gets out of a picture of the tab. An overlay that is still waiting for a board is not in it. */
  const clearView = () => void (frame.read().state !== 'absent' && close());

  return { show, showIfSure, close, clearView, hint, offer, toggle };
}
