/**
 * What another app shares is posted to the service worker, which cannot hand it to a page that is
 * not open yet. So it waits in a cache, until the app starts and takes it.
 */

const [CACHE, KEY] = ['throughline-inbox', 'shared'];

/** A file if there is one, and otherwise the text. */
export async function keepShared(form: FormData) {
  const [file, ...texts] = ['file', 'text', 'url'].map((name) => form.get(name));
  const shared =
    file instanceof File && file.size > 0
      ? file
      : new Blob([texts.filter(Boolean).join('\n')], { type: 'text/plain' });
  await (await caches.open(CACHE)).put(KEY, new Response(shared));
}

export async function takeShared(): Promise<File | undefined> {
  const response = await caches.match(KEY, { cacheName: CACHE });
  if (!response) return undefined;
  const shared = await response.blob();
  // A copy, as the cache's own goes with the cache.
  const file = new File([await shared.arrayBuffer()], KEY, { type: shared.type });
  await caches.delete(CACHE);
  return file;
}
