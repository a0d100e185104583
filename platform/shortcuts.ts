import browser from 'webextension-polyfill';

/** The shortcuts as they are now: the user can change them, and another extension can take them. */
export async function listShortcuts() {
  const commands = await browser.commands.getAll();
  return commands.flatMap(({ description, shortcut }) =>
    description ? [{ description, keys: shortcut || 'Not set' }] : [],
  );
}
