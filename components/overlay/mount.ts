import type { JSX } from 'solid-js';
import { render } from 'solid-js/web';
import styles from './overlay.css?inline';

/** Renders into a shadow root on the page. The returned function leaves the page as it was. */
export function mountOnPage(tag: string, view: (mount: HTMLElement) => JSX.Element): () => void {
  // One may be left from before the extension was updated.
  document.querySelector(tag)?.remove();
  const mount = document.createElement(tag);
  const shadow = mount.attachShadow({ mode: 'open' });
  // Inline, as a linked stylesheet would have to be exposed to every page.
  shadow.append(Object.assign(document.createElement('style'), { textContent: styles }));
  const root = shadow.appendChild(document.createElement('div'));
  document.documentElement.append(mount);
  const dispose = render(() => view(mount), root);
  return () => {
    dispose();
    mount.remove();
  };
}
