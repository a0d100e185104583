import assert from 'node:assert/strict';
import { describeChoice } from '../../engine/api/choices';
import { secondFingerprintsOf } from '../support/edition-2';
import { recordedFingerprints } from '../support/fingerprints';
import { round, watchMemory } from './measure';

const peak = watchMemory();
const runs = [];
const rows = recordedFingerprints(2);
const changed = rows.filter(
  (row) =>
    secondFingerprintsOf(row, (options, made, ms) => {
      assert(made.ok, `${JSON.stringify(options)} failed.`);
      runs.push({ choice: describeChoice(options), ms: round(ms) });
    }) !== row.recorded,
);
console.log(
  `${rows.length - changed.length} of ${rows.length} kinds and sizes are as frozen: ${runs.length} choices, ${peak()} MB. The slowest:`,
);
console.table(runs.sort((a, b) => b.ms - a.ms).slice(0, 8));
assert.deepEqual(changed, [], 'A seed or a grade has changed.');
