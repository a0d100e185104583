import { until } from './extension';

/**
 * Keeps the next job of this name from its worker, so that it seems very hard. It is caught in the
 * offscreen document, since any worker may be replaced first: a popup that closes cancels its jobs.
 */
export async function holdJob(extension, name, { after = 0 } = {}) {
  const offscreen = await until(() => extension.viewAt('offscreen.html'), 'the offscreen document');
  const held = await offscreen.evaluateHandle(
    ([name, jobsBefore]) => {
      const held = {};
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (job) {
        if (job.name !== name || jobsBefore-- > 0) return postMessage.call(this, job);
        Worker.prototype.postMessage = postMessage;
        Object.assign(held, { worker: this, job });
      };
      return held;
    },
    [name, after],
  );
  return {
    started: () => until(() => held.evaluate(({ job }) => !!job), `the ${name} job to start`),
    release: () => held.evaluate(({ worker, job }) => worker.postMessage(job)),
    /**
     * Its lane is told nothing, as when the browser kills it. It dies in place of answering,
     * because a new worker has to name its lock before its death can be noticed.
     */
    killWorker: () =>
      held.evaluate(({ worker, job }) => {
        const tellLane = worker.onmessage;
        worker.onmessage = (event) => ('lock' in event.data ? tellLane(event) : worker.terminate());
        worker.postMessage(job);
      }),
  };
}
