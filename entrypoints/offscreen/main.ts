import { listen } from '../../platform/messaging/messages';
import { createWorkers } from '../../platform/workers/workers';

// The document closes itself, as the service worker may be asleep by the time it is idle.
listen(
  'offscreen',
  createWorkers(() => window.close()),
);
