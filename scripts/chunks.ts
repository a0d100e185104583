import type { EntrypointGroup, WxtViteConfig } from 'wxt';

/** Built with the pages, the worker is a module, and shares each kind's light part with them. */
export function groupWorkerWithPages(groups: EntrypointGroup[]) {
  const worker = groups.find((group) => 'name' in group && group.name === 'engine-worker');
  const pages = groups.find((group) => Array.isArray(group));
  if (!worker || !pages || Array.isArray(worker)) return;
  pages.push(worker);
  groups.splice(groups.indexOf(worker), 1);
}

/** What the popup, the background and the offscreen document all need between a click and its path. */
const CLICK =
  /popup\/opening|platform\/(messaging|browser\/tabs|workers\/client|storage\/settings-store)/;

/** The little of the engine that they use, and the helper through which a worker loads the rest. */
const CORE =
  /engine\/(core\/(limits|geometry|reason|validate|digits)|kinds\/zip\/puzzle)|workers\/data-url|preload-helper/;

/** A file costs a click more than its bytes do, so what a click needs is gathered into `core` and `click`. */
export function groupChunks(config: WxtViteConfig) {
  const groups = [
    // The worker loads these two as well, so they must hold nothing that needs the extension's APIs.
    { name: 'core', test: CORE, priority: 2 },
    { name: 'kinds', test: /engine\/doors\/(core|daily|kinds)/, priority: 1 },
    { name: 'click', test: CLICK },
  ];
  const build = (config.build ??= {});
  const options = (build.rollupOptions ??= {});
  options.output = { ...options.output, codeSplitting: { groups } };
  build.modulePreload = {
    polyfill: false,
    // Preloading adds links to a document, and a worker has none.
    resolveDependencies: (_, files, { hostId }) => (hostId.includes('engine-worker') ? [] : files),
  };
}
