/** Shown before the first overlay on linkedin.com. */
export function Notice(props: { onAccept: () => void }) {
  return (
    <section class="note warning stack" aria-label="Before you draw on LinkedIn">
      <p>
        <strong>LinkedIn’s terms forbid overlays</strong>, and it may restrict accounts that use
        them. Nothing is drawn on the page unless you choose so.
      </p>
      <button type="button" class="primary" onClick={() => props.onAccept()}>
        Show on page
      </button>
    </section>
  );
}
