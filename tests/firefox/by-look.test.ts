import { afterAll } from 'vitest';
import { servePage } from '../../demo/server';
import { until } from '../support/extension';
import { startFirefox } from '../support/firefox';
import { testEveryLook } from '../support/looks/every-look';
import { packagePath } from '../support/packages';

let served = '';
const server = await servePage(() => served);
const firefox = await startFirefox(packagePath('firefox'));
const page = await firefox.browser.newPage();
afterAll(() => firefox.browser.close().finally(server.close));

const askPage = () =>
  firefox.inExtension(async () => {
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
    const message = { to: 'page', request: { type: 'read' } };
    return (await browser.tabs.sendMessage(tab.id, message).catch(() => {}))?.value;
  });

testEveryLook(async (html) => {
  served = html;
  await page.goto(new URL('/', server.url).href);
  await page.bringToFront();
  await firefox.clickToolbar();
  const reading = await until(askPage, 'the page script');
  await firefox.closePopup();
  return reading;
});
