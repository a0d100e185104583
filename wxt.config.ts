import { defineConfig } from 'wxt';

const CHROME = {
  minimum_chrome_version: '123',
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

export default defineConfig({
  modules: ['@wxt-dev/module-solid'],
  manifestVersion: 3,
  imports: false,
  // web-ext is here to lint. Left on, `wxt dev` would start a browser, which fails with no display.
  webExt: { disabled: true },
  manifest: ({ browser }) => ({
    name: 'Throughline',
    ...(browser === 'firefox' ? FIREFOX : CHROME),
    optional_host_permissions: ['https://www.linkedin.com/*'],
    commands: {
      practice: {
        description: 'Open the practice panel',
        suggested_key: { default: 'Alt+Shift+G' },
      },
      hint: { description: 'Get a hint on the page', suggested_key: { default: 'Alt+Shift+H' } },
      'toggle-overlay': {
        description: 'Show or hide the path on the page',
        suggested_key: { default: 'Alt+Shift+S' },
      },
    },
  }),
});
