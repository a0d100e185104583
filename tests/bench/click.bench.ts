import { EXAMPLE } from '../../engine/doors/daily';
import { startExtension } from '../support/extension';
import { spread } from './measure';

/** From the toolbar click to the first frame with the path in it, by the page's own clock. */
async function clickToPath(extension) {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await page.evaluate(() => {
    window.drawnAt = new Promise(function look(resolve) {
      const drawn = document
        .querySelector('throughline-overlay')
        ?.shadowRoot.querySelector('.bead');
      requestAnimationFrame(() => (drawn ? resolve(Date.now()) : look(resolve)));
    });
  });
  const clickedAt = Date.now();
  await extension.triggerAction(page);
  const ms = (await page.evaluate(() => window.drawnAt)) - clickedAt;
  await extension.reset();
  return ms;
}

const [cold, warm] = [[], []];
for (let launch = 0; launch < 5; launch++) {
  const extension = await startExtension();
  await extension.reset();
  cold.push(await clickToPath(extension));
  for (let again = 0; again < 3; again++) warm.push(await clickToPath(extension));
  await extension.context.close();
}
console.table({
  'cold (first click after launch)': spread(cold),
  'warm (worker running)': spread(warm),
});
