import type { JSX } from 'solid-js';
import { render } from 'solid-js/web';
import type { Frame } from '../host/page';
import { Logo } from '../ui/icons';
import styles from './overlay.css?inline';

/** Renders into a shadow root on the page. The returned function leaves the page as it was. */
export function mountOnPage(
  tag: string,
  view: (mount: HTMLElement) => JSX.Element,
  topLayer?: Element,
): () => void {
  // One may be left from before the extension was updated.
  document.querySelector(tag)?.remove();
  const mount = document.createElement(tag);
  const shadow = mount.attachShadow({ mode: 'open' });
  // Inline, as a linked stylesheet would have to be exposed to every page.
  shadow.append(Object.assign(document.createElement('style'), { textContent: styles }));
  const root = shadow.appendChild(document.createElement('div'));
  (topLayer ?? document.documentElement).append(mount);
  // Only inside a modal dialog can it be pressed, and only above it is it safe from being cut off.
  if (topLayer?.isConnected) Object.assign(mount, { popover: 'manual' }).showPopover();
  const dispose = render(() => view(mount), root);
  return () => {
    dispose();
    mount.remove();
  };
}

const SHOWN_MS = 5000;

/** Says something at the foot of the page for a moment, when there is no card left to say it. */
export function announce(frame: Frame, message: string) {
  const unmount = mountOnPage('throughline-message', () => (
    <div class={`overlay ${frame.scheme()}`} lang="en">
      <p class="announcement note row" role="status">
        <Logo />
        {message}
      </p>
    </div>
  ));
  setTimeout(unmount, SHOWN_MS);
}
