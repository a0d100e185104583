import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

const slow = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

/** These go through many pages, pictures and faults, or whole games, and are too long for `npm test`. */
const WIDE = [
  'browser-gaps',
  'by-look',
  'by-look-far',
  'by-look-marks',
  'by-look-popup',
  'by-look-tints',
  'card',
  'cover',
  'engine-faults',
  'hints',
  'image-reader',
  'library',
  'offer',
  'other-games',
  'own-overlay',
  'page-faults',
  'page-games',
  'pictured-board',
  'practice',
  'print',
  'reader',
  'real-input',
  'screenshot',
  'several-answers',
  'whole-product',
].map((name) => `tests/browser/${name}.test.ts`);

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        plugins: [WxtVitest(), solid()],
        test: {
          name: 'unit',
          include: ['tests/{unit,components}/**/*.test.{ts,tsx}'],
          environment: 'node',
          testTimeout: 60_000,
        },
      },
      { test: { name: 'browser', include: ['tests/browser/*.test.ts'], exclude: WIDE, ...slow } },
      { test: { name: 'wide', include: [...WIDE, 'tests/sweeps/*.test.ts'], ...slow } },
      { test: { name: 'firefox', include: ['tests/firefox/*.test.ts'], ...slow } },
      { test: { name: 'corpus', include: ['tests/corpus/*.test.ts'], ...slow } },
    ],
  },
});
