import { Logo } from '../../components/icons';
import { mountHost, schemeBehind } from './host';

const SHOWN_MS = 5000;

/** Says something at the foot of the page for a moment, when there is no card left to say it. */
export function announce(message: string) {
  const unmount = mountHost('throughline-message', () => (
    <div class={`overlay ${schemeBehind(document.body)}`} lang="en">
      <p class="announcement note row" role="status">
        <Logo />
        {message}
      </p>
    </div>
  ));
  setTimeout(unmount, SHOWN_MS);
}
