import type { Host, Settings, Tab } from '../host';

/** Whether the page's site has terms of which the user must be told before anything is drawn. */
export const needsNotice = (tab: Tab, settings: Settings) =>
  tab.forbidsOverlays && !settings.noticeAccepted;

/**
 * What a toolbar click does for the page. It needs none of the popup's own views, so it starts
 * before they are loaded. Gives what was read, and a promise that rejects if drawing it failed.
 */
export function startOpening({ tab, stores }: Pick<Host, 'tab' | 'stores'>) {
  const reading = tab.read();
  const drawing = Promise.all([reading, stores.settings.load()]).then(([found, settings]) => {
    if (found && found.state !== 'absent' && !needsNotice(tab, settings)) return tab.showIfSure();
  });
  return { reading, drawing };
}

export type Opening = ReturnType<typeof startOpening>;
