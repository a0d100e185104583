import browser from 'webextension-polyfill';
import { forgetIfOutOfView } from '../page-reader/by-look/find-board';
import { schemeBehind } from '../page-reader/paint';
import { createPicturedBoard } from '../page-reader/pictured-board';
import { findHolder, readBoard, type Reading } from '../page-reader/read-board';
import { describeStructure } from '../page-reader/structure';
import { viewportBox } from '../page-reader/viewport';
import { watchBoard } from '../page-reader/watch-board';
import { keptInPage } from '../shared/storage/private-stores';
import { listen } from './messages';
import { isOrphaned } from './send';

/** The screens still take a half-read board as a list of its numbers' cells. */
function withZipDraft(reading: Reading) {
  if (reading.state !== 'doubt') return reading;
  const { draft, ...rest } = reading;
  if (!draft) return rest;
  const { rows, cols, walls, clues } = draft;
  const numbers = Array.from({ length: Math.max(...clues) }, (_, index) =>
    clues.includes(index + 1) ? clues.indexOf(index + 1) : null,
  );
  return { ...rest, draft: { rows, cols, walls, numbers } };
}

/** The frame that the page script runs in, as the overlay sees it. */
export function createFrame() {
  let onPictureLost = () => {};
  let uncovered: Element | undefined;
  const pictured = createPicturedBoard(() => onPictureLost());
  const read = () => withZipDraft(pictured.sighting() ?? readBoard((grid) => grid === uncovered));
  return {
    read,
    watch: (onReading: (reading: ReturnType<typeof read>) => void, signal: AbortSignal) =>
      watchBoard(read, onReading, signal),
    ignoreCover: () => void (uncovered = findHolder()),
    pictured,
    onPictureLost: (listener: () => void) => void (onPictureLost = listener),
    viewport: viewportBox,
    scheme: () => schemeBehind(document.body),
    isOrphaned,
  };
}

type Commands = Record<
  'show' | 'showIfSure' | 'close' | 'stepAside' | 'toggle' | 'hint' | 'offer',
  () => unknown
>;

/** Answers the popup and the background. `commands` are the overlay's. */
export function serveFrame(frame: ReturnType<typeof createFrame>, commands: Commands) {
  listen('page', (request) => {
    switch (request.type) {
      case 'read':
        forgetIfOutOfView();
        return { ...frame.read(), anchor: undefined };
      case 'describe':
        return describeStructure(browser.runtime.getManifest().version);
      case 'ignore-cover':
        return frame.ignoreCover();
      case 'step-aside':
        return commands.stepAside();
      case 'mark-view':
        commands.stepAside();
        frame.pictured.markView();
        return nextPaint();
      case 'pin':
        commands.close();
        frame.pictured.pin(request.puzzle, request.box);
        return commands.show();
      case 'show-if-sure':
        return commands.showIfSure();
      case 'recall':
        return keptInPage(request.key).load();
      case 'keep':
        return keptInPage(request.key).save(request.value);
      default:
        return commands[request.type]();
    }
  });
}

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
