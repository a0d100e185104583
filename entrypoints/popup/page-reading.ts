import { createMemo, createSignal, onCleanup } from 'solid-js';
import type { Draft, PicturedReading, Trace, ZipPuzzle } from '../../engine/doors/daily';
import { askToReadImage } from '../../platform/engine-client';
import { captureTab, linkToPage, sendToTop, type PageLink, type Tab } from '../../platform/tabs';

/** How often a board that could not be read is tried again: its styles may still be loading. */
const RETRY_MS = 700;

interface PageReading {
  puzzle?: ZipPuzzle;
  /** As much as could be read. */
  draft?: Draft;
  trace?: Trace;
  doubt?: string;
  isPictured?: boolean;
}

/** The board in the tab under the popup: from its markup or, on request, from its pixels. */
export function createPageReading(tab: Tab, firstLink: PageLink | undefined) {
  const [link, setLink] = createSignal(firstLink);
  const [captured, setCaptured] = createSignal<PicturedReading>();

  const read = createMemo((): PageReading => {
    const [report, pictured] = [link()?.report, captured()?.puzzle];
    if (pictured) return { puzzle: pictured, draft: pictured, isPictured: true };
    if (report?.state === 'board')
      return {
        puzzle: report.puzzle,
        draft: report.puzzle,
        trace: report.trace,
        isPictured: report.isPictured,
      };
    return report?.state === 'doubt'
      ? { draft: report.draft, trace: report.trace, doubt: report.message }
      : {};
  });
  const retry = setInterval(async () => read().doubt && setLink(await linkToPage(tab)), RETRY_MS);
  onCleanup(() => clearInterval(retry));

  /** False once a later picture has been taken, in which that board was not found. */
  let isLatest = false;

  async function capture() {
    isLatest = false;
    if (link()) {
      // The overlay's own card must not be in the picture.
      await link()!.send({ type: 'close' });
      await sendToTop(tab, { type: 'mark-view' });
    }
    const reading = await askToReadImage(await captureTab(tab));
    isLatest = true;
    return setCaptured(reading);
  }

  async function show() {
    const pictured = captured();
    if (!link()) throw new Error('The browser lets nothing be drawn on this page.');
    if (pictured && !isLatest)
      throw new Error('This board is no longer in view. Read the visible tab again.');
    if (pictured) await sendToTop(tab, { type: 'pin', puzzle: pictured.puzzle, box: pictured.box });
    else await link()!.send({ type: 'show' });
  }

  return {
    read,
    capture,
    show,
    canShow: () => link() !== undefined,
    expectsBoard: () => link()?.expectsBoard ?? false,
    describeStructure: async () => String(await link()!.send({ type: 'describe' })),
  };
}
