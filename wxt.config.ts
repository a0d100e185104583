import { defineConfig } from 'wxt';
import { joinLicences, listLicences } from './scripts/licences';

const CHROME = {
  minimum_chrome_version: '127',
  permissions: ['activeTab', 'scripting', 'storage', 'offscreen', 'sidePanel'],
};

const FIREFOX = {
  permissions: ['activeTab', 'scripting', 'storage'],
  browser_specific_settings: {
    gecko: {
      id: '{e2375559-8bd9-4f69-9421-accaa6620b1c}',
      strict_min_version: '142.0',
      data_collection_permissions: { required: ['none'] },
    },
  },
};

/**
 * Few letters are free. With Alt+Shift, Chrome and ChromeOS take A, B, C, G, I, N, P, R, S, T,
 * W, X and Z, and Firefox's menus B, E, F, H, S, T and V. On a Mac those keys type characters.
 */
const shortcut = (letter: string, description: string) => ({
  description,
  suggested_key: { default: `Alt+Shift+${letter}`, mac: `MacCtrl+Shift+${letter}` },
});

export default defineConfig({
  modules: ['@wxt-dev/module-solid'],
  manifestVersion: 3,
  imports: false,
  // web-ext is here to lint. Left on, `wxt dev` would start a browser, which fails with no display.
  webExt: { disabled: true },
  hooks: {
    'vite:build:extendConfig': ([entrypoint], config) => listLicences(entrypoint!.name, config),
    'build:done': joinLicences,
  },
  // The PDF library is this large, and is loaded only to save a PDF.
  vite: () => ({ build: { chunkSizeWarningLimit: 700 } }),
  zip: { excludeSources: ['assets/store/**', 'dist/**'] },
  manifest: ({ browser }) => ({
    name: 'Throughline',
    ...(browser === 'firefox' ? FIREFOX : CHROME),
    optional_host_permissions: ['https://www.linkedin.com/*'],
    commands: {
      practice: shortcut('U', 'Open the side panel'),
      hint: shortcut('Y', 'Get a hint on the page'),
      'toggle-overlay': shortcut('O', 'Show or hide the path on the page'),
    },
  }),
});
