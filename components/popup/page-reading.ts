import { createMemo, createSignal, onCleanup } from 'solid-js';
import type { Draft, PicturedReading, Trace, ZipPuzzle } from '../../engine/doors/daily';
import type { Reading, Tab } from '../host';

/** How often a board that could not be read is tried again: its styles may still be loading. */
const RETRY_MS = 700;

interface PageReading {
  puzzle?: ZipPuzzle;
  /** As much as could be read. */
  draft?: Draft;
  trace?: Trace;
  doubt?: string;
  isCovered?: boolean;
  isPictured?: boolean;
}

/** The board in the tab under the popup: from its markup or, on request, from its pixels. */
export function createPageReading(tab: Tab, first: Reading | undefined) {
  const [reading, setReading] = createSignal(first);
  const [captured, setCaptured] = createSignal<PicturedReading>();

  const read = createMemo((): PageReading => {
    const [report, pictured] = [reading(), captured()?.puzzle];
    if (pictured) return { puzzle: pictured, draft: pictured, isPictured: true };
    if (report?.state === 'board')
      return {
        puzzle: report.puzzle,
        draft: report.puzzle,
        trace: report.trace,
        isPictured: report.isPictured,
      };
    return report?.state === 'doubt'
      ? {
          draft: report.draft,
          trace: report.trace,
          doubt: report.message,
          isCovered: report.code === 'covered',
        }
      : {};
  });
  const retry = setInterval(async () => read().doubt && setReading(await tab.read()), RETRY_MS);
  onCleanup(() => clearInterval(retry));

  /** False once a later picture has been taken, in which that board was not found. */
  let isLatest = false;

  async function capture() {
    isLatest = false;
    const pictured = await tab.capture();
    isLatest = true;
    return setCaptured(pictured);
  }

  async function show() {
    const pictured = captured();
    if (!reading()) throw new Error('The browser lets nothing be drawn on this page.');
    if (pictured && !isLatest)
      throw new Error('This board is no longer in view. Read the visible tab again.');
    await (pictured ? tab.pin(pictured) : tab.show());
  }

  return {
    read,
    capture,
    show,
    async ignoreCover() {
      await tab.ignoreCover();
      setReading(await tab.read());
    },
    canShow: () => reading() !== undefined,
    /** Whether a board is there, or may appear once a start screen has gone. */
    expectsBoard() {
      const found = reading();
      return !!found && (found.state !== 'absent' || found.onGamePage);
    },
    describeStructure: () => tab.describe(),
  };
}
