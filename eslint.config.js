import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import imports from 'eslint-plugin-import-x';
import solid from 'eslint-plugin-solid/configs/typescript';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const KINDS = readdirSync('engine/kinds').filter((name) => !name.includes('.'));
const OUTSIDE = ['components', 'platform', 'entrypoints', 'demo', 'scripts'];

/** Files in `target` may import nothing from `from`, but for the paths in it that are `allowed`. */
const zone = (target, from, allowed, message) => ({ target, from, except: allowed, message });

const TOP_LEVEL = {
  engine: [],
  components: ['engine'],
  platform: ['engine'],
  entrypoints: ['engine', 'components', 'platform'],
  demo: ['engine'],
};

const SHARED = ['core', 'search', 'techniques', 'generation', 'formats', 'play', 'image'];
const ENGINE_LAYERS = {
  core: [],
  search: ['core'],
  formats: ['core'],
  play: ['core'],
  image: ['core'],
  techniques: ['core', 'search'],
  generation: ['core', 'search', 'techniques'],
  kinds: SHARED,
  api: [...SHARED, 'kinds'],
  doors: [...SHARED, 'kinds', 'api'],
};

const zones = [
  ...Object.entries(TOP_LEVEL).map(([folder, below]) =>
    zone(folder, '.', [folder, ...below, 'node_modules'], `Layers: ${folder} may not use this.`),
  ),
  ...Object.entries(ENGINE_LAYERS).map(([layer, below]) =>
    zone(`engine/${layer}`, 'engine', [layer, ...below], `Layers: ${layer} may not use this.`),
  ),
  ...KINDS.map((kind) =>
    zone(
      `engine/kinds/${kind}`,
      'engine/kinds',
      [kind, 'kind.ts'],
      'Kinds: a kind knows no other.',
    ),
  ),
  zone(OUTSIDE, 'engine', ['index.ts', 'doors'], 'Doors: import the engine through a door.'),
  zone(
    ['components', 'entrypoints', 'platform/!(shared)/**', 'platform/shared/!(workers){,/**}'],
    ['engine/index.ts', 'engine/doors/worker.ts'],
    undefined,
    'Doors: only a worker may carry the search.',
  ),
];

const withoutPackages = (folder, regex) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex, message: `Layers: ${folder} may not use this.` }] },
    ],
  },
});

export default tseslint.config(
  { ignores: ['.output', '.wxt'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{components,entrypoints}/**/*.{ts,tsx}'],
    ...solid,
    rules: {
      ...solid.rules,
      'solid/reactivity': [
        'warn',
        { customReactiveFunctions: ['makeEventListener', 'onPictureLost'] },
      ],
    },
  },
  // The compiler checks names in scripts, and knows Node's globals.
  { files: ['**/*.mjs'], rules: { 'no-undef': 'off' } },
  {
    files: [`{engine,${OUTSIDE}}/**/*.{ts,tsx}`],
    plugins: { imports },
    settings: {
      ...imports.flatConfigs.typescript.settings,
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'imports/no-restricted-paths': ['error', { zones }],
      'imports/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  withoutPackages('components', '^(wxt|webextension-polyfill)'),
  withoutPackages('platform', '^(solid-js|@solid)'),
  withoutPackages('engine', '^[^.]'),
  {
    files: ['components/**'],
    rules: { 'no-restricted-globals': ['error', 'browser', 'chrome'] },
  },
  {
    files: ['engine/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'self', 'document', 'navigator', 'browser', 'chrome', 'process'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'fetch'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
