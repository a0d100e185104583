import browser from 'webextension-polyfill';
import type { Puzzle } from '../../engine/doors/kinds';
import { forgetIfOutOfView } from '../page-reader/by-look/find-board';
import { schemeBehind } from '../page-reader/dom';
import { createPicturedBoard } from '../page-reader/pictured/pictured-board';
import { findHolder, readBoard, type FrameReading } from '../page-reader/read-board';
import { describeStructure } from '../page-reader/structure';
import { clearViewBox } from '../page-reader/viewport';
import { watchBoard } from '../page-reader/watch-board';
import { memoryArea } from '../shared/storage/area';
import { openPageGames } from '../shared/storage/page-games';
import { openStores } from '../shared/storage/stores';
import { localArea } from './areas';
import { ask } from './engine-client';
import { listen } from './messages';
import { isOrphaned, send } from './send';
import { isLinkedIn } from './site';

/** The frame that the page script runs in, as the overlay sees it. */
function createFrame() {
  let onPictureLost = () => {};
  let uncovered: Element | undefined;
  const pictured = createPicturedBoard(() => onPictureLost());
  /** A page keeps its theme, so this holds for its later boards too. */
  let isReversed = false;
  function read(): FrameReading {
    const seen = pictured.board() ?? readBoard((grid) => grid === uncovered);
    if (seen.state !== 'board' || !seen.alternative || !isReversed) return seen;
    return { ...seen, puzzle: seen.alternative, alternative: seen.puzzle };
  }

  /** Where a board's colours could mean either thing, the solver says which. Gives whether that has changed. */
  async function settleColours(seen: FrameReading) {
    if (seen.state !== 'board' || !seen.alternative) return false;
    const isUnique = async (puzzle: Puzzle) => (await ask('solve', { puzzle })).status === 'unique';
    const isWrong = !(await isUnique(seen.puzzle)) && (await isUnique(seen.alternative));
    if (isWrong) isReversed = !isReversed;
    return isWrong;
  }

  return {
    isLinkedIn: isLinkedIn(location.href),
    read,
    settleColours,
    address: () => location.href,
    readUnderCover: () => readBoard(() => true),
    watch: (onReading: (reading: FrameReading) => void, signal: AbortSignal) =>
      watchBoard(read, onReading, signal),
    ignoreCover: () => void (uncovered = findHolder()),
    pictured,
    onPictureLost: (listener: () => void) => void (onPictureLost = listener),
    viewport: clearViewBox,
    scheme: () => schemeBehind(document.body),
    isOrphaned,
  };
}

/** What the page script gives the overlay. */
export function frameHost() {
  const page = memoryArea();
  const isPrivate = browser.extension.inIncognitoContext;
  return {
    ask,
    frame: createFrame(),
    page,
    stores: openStores({ settings: localArea, boards: isPrivate ? page : localArea, page }),
    pageGames: isPrivate ? undefined : openPageGames(localArea),
    openPractice: () => send('background', { type: 'practice' }),
  };
}

type Commands = Record<
  'showIfSure' | 'close' | 'clearView' | 'toggle' | 'hint' | 'offer',
  () => unknown
> & { show(withHint: boolean): unknown };

/** Answers the popup and the background. `commands` are the overlay's. */
export function serveFrame({ frame, page }: ReturnType<typeof frameHost>, commands: Commands) {
  async function report() {
    forgetIfOutOfView();
    const seen = frame.read();
    return { ...((await frame.settleColours(seen)) ? frame.read() : seen), anchor: undefined };
  }
  listen('page', (request) => {
    switch (request.type) {
      case 'read':
        return report();
      case 'read-afresh': {
        if (!frame.pictured.unpin()) return report();
        commands.close();
        // The popup then takes a new picture.
        return report().then((seen) =>
          seen.state === 'absent' ? { ...seen, hasSquareCanvas: true } : seen,
        );
      }
      case 'describe':
        return describeStructure(browser.runtime.getManifest().version);
      case 'ignore-cover':
        return frame.ignoreCover();
      case 'clear-view':
        return commands.clearView();
      case 'mark-view':
        commands.clearView();
        return frame.pictured.markView().then((known) => nextPaint().then(() => known));
      case 'pin':
        commands.close();
        return frame.pictured
          .pin(request.puzzle, request.box, request.marks)
          .then(() => commands.show(request.withHint));
      case 'show':
        return commands.show(request.withHint);
      case 'show-if-sure':
        return commands.showIfSure();
      case 'get-items':
        return page.get(request.keys);
      case 'set-items':
        return page.set(request.items);
      default:
        return commands[request.type]();
    }
  });
}

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
