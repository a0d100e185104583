import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { keepShared } from './inbox';

/** The compiler knows a window's globals, and cannot know a service worker's beside them. */
export interface WorkerScope {
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: ExtendableEvent & { data?: { type?: string } }) => void,
  ): void;
}
type ExtendableEvent = Event & { waitUntil(work: Promise<unknown>): void };

/** In the service worker: serves every file from a cache, and takes in what other apps share. */
export function serveOffline(scope: WorkerScope, files: (PrecacheEntry | string)[]) {
  const precache = new PrecacheController();
  precache.addToCacheList(files);
  scope.addEventListener('install', (event) => void precache.install(event));

  scope.addEventListener(
    'message',
    ({ data }) => data?.type === 'SKIP_WAITING' && scope.skipWaiting(),
  );
  scope.addEventListener('activate', (event) => {
    // Another tab may be playing on in the old version, whose files the server no longer has.
    const dropOldFiles = async () =>
      (await scope.clients.matchAll()).length > 1 || precache.activate(event);
    event.waitUntil(scope.clients.claim().then(dropOldFiles));
  });

  registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
  registerRoute(
    ({ url }) => url.pathname.includes('/assets/'),
    async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
  );
  registerRoute(
    ({ url }) => url.pathname.endsWith('/share'),
    async ({ request }) => {
      const isKept = await request
        .formData()
        .then(keepShared)
        .then(
          () => true,
          () => false,
        );
      return Response.redirect(new URL(isKept ? './' : './#/solve?lost=1', request.url), 303);
    },
    'POST',
  );
}
