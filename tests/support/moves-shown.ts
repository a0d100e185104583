/** Keeps the most moves that any frame of a page has drawn or listed, in the overlay too. */
export const watchForMoves = (page) =>
  page.evaluate(() => {
    window.mostMoves = 0;
    const note = (root) => () => {
      const drawn = root.querySelector('.answer .route')?.getAttribute('d').split('L').length - 1;
      mostMoves = Math.max(mostMoves, drawn || 0, root.querySelectorAll('.moves span').length);
      const inner = root.querySelector('throughline-overlay')?.shadowRoot;
      if (inner) watch(inner);
    };
    function watch(root) {
      new MutationObserver(note(root)).observe(root, {
        subtree: true,
        childList: true,
        attributes: true,
      });
      note(root)();
    }
    watch(document);
  });

export async function mostMovesOnceSolved(page) {
  await page.locator('.badge').waitFor();
  return page.evaluate(() => mostMoves);
}
