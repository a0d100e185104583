import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { dependencies } from '../../package.json';
import { temporaryFolder } from '../support/command';

const MANUAL = readFileSync('docs/package.md', 'utf8');
const blocksOf = (language) =>
  [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(
    ([, text]) => text,
  );

/** Without the settings that npm passes to the scripts of this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  ),
);
const runIn =
  (cwd) =>
  (command, ...args) =>
    execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'the packed tarball'(folder) {
    runIn('.')('npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL'(folder) {
    cpSync('.', folder, {
      recursive: true,
      filter: (path) => !/^(node_modules|dist|\.output|\.wxt|\.git)$/.test(path),
    });
    const git = (...args) =>
      runIn(folder)('git', '-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args);
    git('init');
    git('add', '.');
    git('commit', '-m', 'All of it');
    return `git+file://${folder}`;
  },
};

test.each(Object.keys(SOURCES))(
  'installed from %s in an empty project, it has types, bundles, and runs the manual’s examples',
  { timeout: 900_000 },
  (source) => {
    const project = temporaryFolder();
    const run = runIn(project);
    const write = (name, text) => writeFileSync(join(project, name), text);
    write('package.json', '{ "type": "module" }');
    run('npm', 'install', '--no-audit', '--no-fund', SOURCES[source](temporaryFolder()));
    expect(
      readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.')),
    ).toEqual([...Object.keys(dependencies), 'throughline'].sort());

    // What an example prints stands in its comments.
    expect(blocksOf('js').length).toBeGreaterThan(2);
    for (const example of blocksOf('js')) {
      write('example.js', example);
      expect(run('node', 'example.js').trim().split('\n')).toEqual(
        example.match(/(?<=\/\/ → ).*/g),
      );
    }
    const commands = blocksOf('sh').flatMap((block) => block.match(/^npx throughline.*/gm) ?? []);
    expect(commands.length).toBeGreaterThan(4);
    for (const command of commands) run('bash', '-o', 'pipefail', '-c', command);

    write('typed.ts', `${blocksOf('js')[0]}\n// @ts-expect-error\nsolve({ kind: 'sudoku' });`);
    const typed = blocksOf('js').map((_, index) => `example-${index}.ts`);
    typed.forEach((name, index) => write(name, blocksOf('js')[index]));
    for (const modules of ['--module nodenext', '--module esnext --moduleResolution bundler'])
      run(
        resolve('node_modules/.bin/tsc'),
        '--noEmit',
        '--strict',
        ...modules.split(' '),
        'typed.ts',
        ...typed,
      );

    write('example.js', blocksOf('js')[0]);
    buildSync({
      entryPoints: [join(project, 'example.js')],
      bundle: true,
      platform: 'browser',
      outfile: join(project, 'bundle.js'),
    });
    expect(run('node', 'bundle.js')).toBe(run('node', 'example.js'));
  },
);
