import browser from 'webextension-polyfill';
import { forgetIfOutOfView } from '../page-reader/by-look/find-board';
import { schemeBehind } from '../page-reader/dom';
import { createPicturedBoard } from '../page-reader/pictured/pictured-board';
import { findHolder, readBoard, type FrameReading } from '../page-reader/read-board';
import { describeStructure } from '../page-reader/structure';
import { viewportBox } from '../page-reader/viewport';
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
  const read = () => pictured.board() ?? readBoard((grid) => grid === uncovered);
  return {
    isLinkedIn: isLinkedIn(location.href),
    read,
    readUnderCover: () => readBoard(() => true),
    watch: (onReading: (reading: FrameReading) => void, signal: AbortSignal) =>
      watchBoard(read, onReading, signal),
    ignoreCover: () => void (uncovered = findHolder()),
    pictured,
    onPictureLost: (listener: () => void) => void (onPictureLost = listener),
    viewport: viewportBox,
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
  'show' | 'showIfSure' | 'close' | 'clearView' | 'toggle' | 'hint' | 'offer',
  () => unknown
>;

/** Answers the popup and the background. `commands` are the overlay's. */
export function serveFrame({ frame, page }: ReturnType<typeof frameHost>, commands: Commands) {
  function report() {
    forgetIfOutOfView();
    return { ...frame.read(), anchor: undefined };
  }
  listen('page', (request) => {
    switch (request.type) {
      case 'read':
        return report();
      case 'read-afresh': {
        if (!frame.pictured.unpin()) return report();
        commands.close();
        // The popup then takes a new picture.
        const seen = report();
        return seen.state === 'absent' ? { ...seen, hasSquareCanvas: true } : seen;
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
        return frame.pictured.pin(request.puzzle, request.box).then(() => commands.show());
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
