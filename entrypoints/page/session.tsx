import { createSignal, Show } from 'solid-js';
import type { Notebook } from '../../components/result/coach';
import { correctionStore, settingsStore } from '../../platform/stores';
import { announce } from './announce';
import { Chip } from './chip';
import { followBoard } from './follow-board';
import { Overlay } from './overlay';
import { createPicturedBoard } from './pictured-board';
import { readBoard, type Sighting } from './reader/read-board';

/** What this frame is showing: the overlay, the automatic offer's chip, or nothing. */
export function createSession() {
  const [wantsHint, setWantsHint] = createSignal(false);
  const [isOpen, setOpen] = createSignal(false);
  const notebook: Notebook = new Map();
  let overlay: AbortController | undefined;
  let chip: AbortController | undefined;

  const close = () => overlay?.abort();
  const pictured = createPicturedBoard(() => {
    if (isOpen())
      announce(
        'The page changed, so the path was taken off. The toolbar button can read it again.',
      );
    close();
  });
  const read = () => pictured.sighting() ?? readBoard();

  async function show() {
    if (isOpen()) return;
    setOpen(true);
    overlay = new AbortController();
    overlay.signal.addEventListener('abort', () => [setOpen(false), setWantsHint(false)]);
    await followBoard('throughline-overlay', overlay, read, async () => {
      const [settings, correction] = await Promise.all([
        settingsStore.load(),
        correctionStore.load(),
      ]);
      return (host, reading) => (
        <Overlay
          host={host}
          reading={reading()}
          loaded={{ settings, correction, notebook }}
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
      settingsStore.watch(({ offer }) => offer || running.abort()),
    );
    await followBoard('throughline-offer', running, readBoard, async () => (host, reading) => (
      <Show when={!isOpen() && isLaidOut(reading())}>
        <Chip host={host} grid={reading().grid} onSolve={show} onHint={hint} />
      </Show>
    ));
  }

  return { read, show, close, hint, offer, pictured, toggle: () => (isOpen() ? close() : show()) };
}

const isLaidOut = (seen: Sighting) => seen.state === 'board' || seen.draft !== undefined;
