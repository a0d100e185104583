import { byKind, starterOf } from '../../engine/doors/kinds';
import { JOBS } from '../../engine/doors/worker';
import { memoryArea } from '../../platform/shared/storage/area';
import { Library } from '../../platform/shared/storage/library';

function memoryStore(value) {
  return {
    load: async () => value,
    foundUnreadable: () => false,
    save: async (next) => void (value = next),
    update: async (change) => void (value = change(value)),
    watch: () => () => {},
  };
}

/** A Host with no browser behind it: the engine runs in place, and nothing outlives the test. */
export const memoryHost = () => ({
  ask: async (name, input) => JOBS[name](input),
  library: new Library(memoryArea()),
  loadLibrary: async () => ({ foundUnreadable: false }),
  stores: {
    preferences: memoryStore({ kind: 'zip', showsBrokenRules: true, choices: byKind(starterOf) }),
    hints: memoryStore({ startsAtWhy: false, showsLabels: false }),
    bestTimes: memoryStore({}),
    learnt: memoryStore([]),
    sketches: memoryStore({}),
    handover: memoryStore(null),
  },
});
