import { makeEventListener } from '@solid-primitives/event-listener';

/** After a click on the card, the arrow keys go on playing the game. Tab still reaches the card. */
export function leaveKeysToGame(card: HTMLElement, board: () => Element) {
  let before: Element | null = null;
  const root = () => card.getRootNode() as ShadowRoot;

  function giveBack() {
    const focused = root().activeElement;
    // Text that has been selected for copying by hand must stay so.
    if (focused?.matches('textarea, [readonly]')) return;
    if (focused instanceof HTMLElement) focused.blur();
    const game = before ?? board().closest('[tabindex]') ?? board().querySelector('[tabindex="0"]');
    window.focus();
    if (game instanceof HTMLElement || game instanceof SVGElement)
      game.focus({ preventScroll: true });
  }

  makeEventListener(card, 'pointerdown', () => {
    const focused = deepActiveElement();
    if (!card.contains(focused)) before = focused === document.body ? null : focused;
    // A drag of the slider may end outside the card.
    addEventListener('pointerup', () => setTimeout(giveBack), { once: true, capture: true });
  });
  // On a busy page, the next key can come before that timer.
  makeEventListener(card, 'click', (event) => event.detail > 0 && giveBack());
  makeEventListener(card, 'mousedown', (event) => {
    if ((event.target as Element).closest('button')) event.preventDefault();
  });
  // Keys that work a control must not also move the player's path.
  makeEventListener(card, 'keydown', (event) => {
    if ((event.target as Element).matches('input, select, textarea, .grip'))
      event.stopPropagation();
  });
}

function deepActiveElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}
