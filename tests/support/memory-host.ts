import { JOBS } from '../../engine/doors/worker';
import { memoryArea } from '../../platform/shared/storage/area';
import { openLibrary } from '../../platform/shared/storage/slots';
import { openStores } from '../../platform/shared/storage/stores';

/** A host with no browser behind it. The engine runs in place, and two hosts on one area are two windows. */
export const memoryHost = (area = memoryArea()) => ({
  ask: async (name, input) => JOBS[name](input),
  stores: openStores({ settings: area, boards: area, page: memoryArea() }),
  ...openLibrary(area),
});
