import { COMMON_LIMITS } from '../../../engine/doors/core';
import type { Ask, JobOutput, OnProgress } from '../../../engine/doors/kinds';
import { toDataUrl } from './data-url';
import type { readImageFile } from './image-file';
import type { EngineRequest } from './pool';

const PROGRESS_MS = 150;

/** `crypto.randomUUID` is missing on pages served without TLS. */
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

type ImageJob = typeof readImageFile;

/** The engine as screens ask it. `deliver` takes a request to a pool of workers, wherever that is. */
export function createEngineClient(
  deliver: (request: EngineRequest, signal?: AbortSignal) => Promise<unknown>,
) {
  async function run<Output>(
    name: string,
    input: object,
    signal?: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<Output> {
    signal?.throwIfAborted();
    const id = newId();
    const cancel = () => void deliver({ type: 'cancel', id }).catch(() => {});
    signal?.addEventListener('abort', cancel);
    // A closing popup or tab would otherwise leave its job holding up the next.
    addEventListener('pagehide', cancel);
    // A request has only one reply, so progress is asked for. A lost answer only delays the next.
    const askProgress = () =>
      deliver({ type: 'progress', id }).then(
        (share) => typeof share === 'number' && !signal?.aborted && onProgress?.(share),
        () => {},
      );
    const polling = onProgress && setInterval(askProgress, PROGRESS_MS);
    try {
      const output = await deliver({ type: 'run', id, name, input: { ...input } }, signal);
      signal?.throwIfAborted();
      return output as Output;
    } finally {
      clearInterval(polling);
      signal?.removeEventListener('abort', cancel);
      removeEventListener('pagehide', cancel);
    }
  }

  const ask: Ask = (name, input, signal, onProgress) =>
    run<JobOutput<typeof name>>(name, input, signal, onProgress);

  /** Reads the board in an image, given as a file or a data URL. */
  async function readImage(image: Blob | string, options?: Omit<Parameters<ImageJob>[0], 'file'>) {
    if (image instanceof Blob && image.size > COMMON_LIMITS.imageBytes)
      throw new Error(`This file is over the limit of ${COMMON_LIMITS.imageBytes / 1e6} MB.`);
    const file = image instanceof Blob ? await toDataUrl(image) : image;
    return run<Awaited<ReturnType<ImageJob>>>('image', { ...options, file });
  }

  return { ask, readImage };
}
