import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

const slow = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

/** The main journeys, for `npm test`. The other browser tests take too long for it. */
const QUICK = ['overlay', 'package', 'pasting', 'popup'].map(
  (name) => `tests/browser/${name}.test.ts`,
);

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
          // Testing Library unmounts after each test only if `afterEach` is a global. A clock that
          // is left running can tick after its document has gone.
          globals: true,
          ...slow,
          testTimeout: 60_000,
        },
      },
      { test: { name: 'browser', include: QUICK, ...slow } },
      {
        test: {
          name: 'wide',
          include: ['tests/{browser,sweeps}/*.test.ts'],
          exclude: QUICK,
          ...slow,
        },
      },
      { test: { name: 'firefox', include: ['tests/firefox/*.test.ts'], ...slow } },
      { test: { name: 'web', include: ['tests/web/*.test.ts'], ...slow } },
      // Packing with npm 10 builds dist/ again, which must not happen while the command is running.
      {
        test: {
          name: 'package',
          include: ['tests/package/*.test.ts'],
          fileParallelism: false,
          ...slow,
        },
      },
      { test: { name: 'corpus', include: ['tests/corpus/*.test.ts'], ...slow } },
    ],
  },
});
