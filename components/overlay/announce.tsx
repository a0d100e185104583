import type { Frame } from '../host';
import { Logo } from '../ui/icons';
import { mountOnPage } from './mount';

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
