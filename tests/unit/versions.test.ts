import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { chromeProblem, nodeProblem } from '../../scripts/versions.mjs';

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s will do', (version) =>
  expect(nodeProblem(version)).toBeUndefined(),
);

test.each(['18.20.4', '20.9.0', '20.18.3', '21.7.3', '22.11.0'])('Node %s will not', (version) =>
  expect(nodeProblem(version)).toContain(version),
);

test('set-up stops on an old Node, and says which to use', () => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '20.18.3' })`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${pretend}`, 'scripts/setup.mjs'],
    { encoding: 'utf8' },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Set-up stopped: This is Node 20\.18\.3\. Use/);
});

test('the demo and the tests need Chrome 146', () => {
  expect(chromeProblem('99.0.4844.84')).toMatch(/146 or later/);
  expect(chromeProblem('145.0.7632.45')).toMatch(/146 or later/);
  expect(chromeProblem('146.0.7680.31')).toBeUndefined();
});
