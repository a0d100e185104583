export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/** Processor time, which other work on the machine changes far less. */
export function cpuTimed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const round = (value) => Number(value.toPrecision(3));

export const spread = (times) => ({
  'median ms': round(quantile(times, 0.5)),
  'p95 ms': round(quantile(times, 0.95)),
  'worst ms': round(Math.max(...times)),
});

/** Gives how far the process's peak resident memory has risen, in MB, above what it holds now. */
export function watchMemory() {
  globalThis.gc();
  const before = process.memoryUsage.rss();
  return () => round((process.resourceUsage().maxRSS * 1024 - before) / 1e6);
}

/** A missed target is reported. Only a wrong answer fails the run. */
export const against = (met, target) => `${met ? 'meets' : 'MISSES'} the target of ${target}`;
