import { defineConfig } from 'wxt';

export default defineConfig({
  modules: ['@wxt-dev/module-solid'],
  manifestVersion: 3,
  imports: false,
  manifest: {
    name: 'Throughline',
    minimum_chrome_version: '123',
    permissions: ['activeTab', 'scripting', 'storage', 'offscreen', 'sidePanel'],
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
  },
});
