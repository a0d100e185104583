import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/typescript';
import tseslint from 'typescript-eslint';

/** Imports run one way: a layer may not reach into the folders or packages listed for it. */
const layer = (folder, ...forbidden) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: forbidden.map((regex) => ({ regex, message: `${folder} may not use this.` })) },
    ],
  },
});
const folders = (...names) => `(^|/)(${[...names, 'tests', 'scripts', 'demo'].join('|')})/`;

export default tseslint.config(
  { ignores: ['.output', '.wxt'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['{components,entrypoints}/**/*.{ts,tsx}'], ...solid },
  // The compiler checks names in scripts, and knows Node's globals.
  { files: ['**/*.mjs'], rules: { 'no-undef': 'off' } },
  layer('entrypoints', folders()),
  layer('components', folders('entrypoints', 'platform'), '^(wxt|webextension-polyfill)'),
  layer('platform', folders('entrypoints', 'components'), '^solid-js'),
  layer('engine', folders('entrypoints', 'components', 'platform'), '^[^.]'),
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
