import { listen } from '../../platform/extension/messages';
import { createWorkers } from '../../platform/shared/workers/pool';

// The document closes itself, as the service worker may be asleep by the time it is idle.
listen(
  'offscreen',
  createWorkers(() => window.close()),
);
