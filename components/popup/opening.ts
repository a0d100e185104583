import type { Settings, Stores, Tab } from '../host';
import { pause } from '../state/pause';

/** Long enough for a first click, which must also start a worker. */
const LONGEST_WAIT_MS = 500;

/** Whether the page's site has terms of which the user must be told before anything is drawn. */
export const needsNotice = (tab: Tab, settings: Settings) =>
  tab.forbidsOverlays && !settings.noticeAccepted;

/**
 * What a toolbar click does for the page. It needs none of the popup's own views, so it starts
 * before they are loaded. Gives what was read, and a promise that rejects if drawing it failed.
 */
export function startOpening({ tab, stores }: { tab: Tab; stores: Pick<Stores, 'settings'> }) {
  const reading = tab.read();
  const drawing = Promise.all([reading, stores.settings.load()]).then(([found, settings]) => {
    // On Zip's own page, the overlay waits for a start screen to go.
    const expectsBoard = found && (found.state !== 'absent' || found.onGamePage);
    if (expectsBoard && !needsNotice(tab, settings)) return tab.showIfSure();
  });
  /** The popup shares a thread with the way to the workers, so its views wait a moment for the path. */
  const quiet = Promise.race([drawing.catch(() => {}), pause(LONGEST_WAIT_MS)]);
  return { reading, drawing, quiet };
}

export type Opening = ReturnType<typeof startOpening>;
