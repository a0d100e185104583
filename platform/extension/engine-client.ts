import { createEngineClient } from '../shared/workers/client';
import type { RequestTo } from './messages';
import { retryOnce, send } from './send';

/** Jobs go to the workers by way of the background. Only a job itself is worth sending twice. */
export const { ask, readImage: askToReadImage } = createEngineClient((request, signal) => {
  function attempt() {
    signal?.throwIfAborted();
    return send('background', request as RequestTo<'background'>);
  }
  return request.type === 'run' ? retryOnce(attempt) : attempt();
});
