import assert from 'node:assert';
import { fingerprintsOf, recordedFingerprints } from '../support/fingerprints';
import { round, timed } from './measure';

const rows = recordedFingerprints();
const { result: changed, ms } = timed(() =>
  rows.filter((row) => fingerprintsOf(row) !== row.recorded),
);
console.log(
  `${rows.length - changed.length} of ${rows.length} kinds and sizes are as released (${round(ms / 1000)} s).`,
);
assert.deepEqual(changed, [], 'A seed or a grade has changed.');
