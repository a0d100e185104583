import type { JSX } from 'solid-js';
import { render } from 'solid-js/web';
import styles from './overlay.css?inline';

/** Renders into a shadow root on the page. The returned function leaves the page as it was. */
export function mountHost(tag: string, view: (host: HTMLElement) => JSX.Element): () => void {
  // One may be left from before the extension was updated.
  document.querySelector(tag)?.remove();
  const host = document.createElement(tag);
  const shadow = host.attachShadow({ mode: 'open' });
  // Inline, as a linked stylesheet would have to be exposed to every page.
  shadow.append(Object.assign(document.createElement('style'), { textContent: styles }));
  const root = shadow.appendChild(document.createElement('div'));
  document.documentElement.append(host);
  const dispose = render(() => view(host), root);
  return () => {
    dispose();
    host.remove();
  };
}

/** Whether the page is dark behind an element, whatever the system's own setting. */
export function schemeBehind(element: Element): 'light' | 'dark' {
  for (let each: Element | null = element; each; each = each.parentElement) {
    const colour = /^rgba?\((.*)\)/.exec(getComputedStyle(each).backgroundColor)?.[1];
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour?.split(',').map(Number) ?? [
      0, 0, 0, 0,
    ];
    if (alpha > 0.5) return red + green + blue < 384 ? 'dark' : 'light';
  }
  return 'light';
}
