import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import imports from 'eslint-plugin-import-x';
import solid from 'eslint-plugin-solid/configs/typescript';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const KINDS = readdirSync('engine/kinds').filter((name) => !name.includes('.'));
const OUTSIDE = ['components', 'platform', 'entrypoints', 'web', 'cli', 'demo', 'scripts'];

/** Files in `target` may import nothing from `from`, but for the paths in it that are `allowed`. */
const zone = (target, from, allowed, message) => ({ target, from, except: allowed, message });

const TOP_LEVEL = {
  engine: [],
  components: ['engine'],
  platform: ['engine'],
  entrypoints: ['engine', 'components', 'platform'],
  web: ['engine', 'components', 'platform', 'scripts'],
  cli: ['engine', 'platform'],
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
  print: ['core', 'kinds', 'api'],
  doors: [...SHARED, 'kinds', 'api', 'print'],
};

/** A folder may use only those in the rows above its own. */
const COMPONENT_LAYERS = [
  ['host'],
  ['state'],
  ['ui', 'board'],
  ['kinds', 'library-state'],
  ['hints', 'player', 'generator', 'export'],
  ['help', 'first-steps'],
  ['editor'],
  ['app-state'],
  ['today', 'play', 'new-puzzle', 'solve', 'learn', 'library', 'review', 'settings'],
  ['app', 'popup', 'overlay', 'print', 'welcome'],
];

const unlisted = readdirSync('components').filter(
  (name) => !name.includes('.') && !COMPONENT_LAYERS.flat().includes(name),
);
if (unlisted.length > 0) throw new Error(`Give components/${unlisted[0]} a layer.`);

const PLATFORM_LAYERS = {
  shared: [],
  'page-reader': [],
  extension: ['shared', 'page-reader'],
  web: ['shared'],
  node: ['shared'],
};

/** Each folder of `parent` may use itself and the folders that `layers` lists for it. */
const layered = (parent, layers) =>
  Object.entries(layers).map(([layer, below]) =>
    zone(`${parent}/${layer}`, parent, [layer, ...below], `Layers: ${layer} may not use this.`),
  );

const belowEach = (rows) =>
  Object.fromEntries(
    rows.flatMap((row, index) => row.map((folder) => [folder, rows.slice(0, index).flat()])),
  );

const zones = [
  ...Object.entries(TOP_LEVEL).map(([folder, below]) =>
    zone(folder, '.', [folder, ...below, 'node_modules'], `Layers: ${folder} may not use this.`),
  ),
  ...layered('engine', ENGINE_LAYERS),
  ...layered('components', belowEach(COMPONENT_LAYERS)),
  ...layered('platform', PLATFORM_LAYERS),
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
    [
      'components',
      'entrypoints',
      'web',
      'platform/!(shared|node)/**',
      'platform/shared/!(workers){,/**}',
    ],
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
  { ignores: ['.output', '.wxt', 'dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{components,entrypoints,web}/**/*.{ts,tsx}'],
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
  withoutPackages(
    'platform/{shared,page-reader,web}',
    '^(solid-js|@solid|wxt|webextension-polyfill)',
  ),
  withoutPackages('engine', '^[^.]'),
  {
    files: ['components/**', 'platform/{shared,page-reader,web}/**'],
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
