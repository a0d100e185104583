import { takeShared } from './inbox';

/** Every browser on an iPhone or iPad is WebKit, and clears a site as Safari does. */
const isWebKit =
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
const isInstalled =
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

/** Calls back with the way to accept a new version, once one is waiting. */
async function watchForUpdates(onWaiting: (accept: () => void) => void) {
  if (!navigator.serviceWorker) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('service-worker.js');
  let isAccepted = false;
  function accept() {
    isAccepted = true;
    workbox.messageSkipWaiting();
  }
  workbox.addEventListener('waiting', () => onWaiting(accept));
  // Only the tab that accepted reloads. Any other goes on, until its user is ready too.
  let hadVersion = !!navigator.serviceWorker.controller;
  workbox.addEventListener('controlling', () => {
    if (isAccepted) location.reload();
    else if (hadVersion) onWaiting(() => location.reload());
    hadVersion = true;
  });
  await workbox.register();
  // An installed app may stay open for weeks. Offline, the check just fails.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || workbox.update().catch(() => {}),
  );
}

/** Chrome offers to install only once, and may do so before the app has started. */
const installOffer = new Promise<() => Promise<unknown>>((resolve) =>
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    resolve(() => (event as Event & { prompt(): Promise<unknown> }).prompt());
  }),
);

export const installation = {
  safari: isWebKit ? (isInstalled ? ('home-screen' as const) : ('tab' as const)) : undefined,
  installOffer,
  watchForUpdates,
  takeShared,
  askToKeepStorage: async () => void (await navigator.storage?.persist?.()),
};
