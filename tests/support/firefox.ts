import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/find-browser.mjs';
import { until } from './extension';

/** A packaged build in Firefox, headless unless given a display. Pages come from loopback, and no host name resolves. */
export async function startFirefox(file, display) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: !display,
    env: { ...process.env, ...(display && { DISPLAY: display, GDK_BACKEND: 'x11' }) },
    defaultViewport: null,
    // Lets the test script the browser's own window, where the toolbar is.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const id = await browser.installExtension(file);
  const send = async (method, params) => (await browser.connection.send(method, params)).result;

  async function evaluate(context, action, argument) {
    const expression = `(async () => JSON.stringify(await (${action})(${JSON.stringify(argument)})))()`;
    const outcome = await send('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
    return outcome.result.value && JSON.parse(outcome.result.value);
  }

  const [window] = (await send('browsingContext.getTree', { 'moz:scope': 'chrome' })).contexts;
  const inWindow = (action, argument) => evaluate(window.context, action, argument);
  const welcome = await until(
    async () =>
      (await send('browsingContext.getTree', {})).contexts.find(({ url }) =>
        url.endsWith('/welcome.html'),
      ),
    'the welcome page',
  );
  /** Runs in the welcome tab, which has the extension's APIs and can reach its other views. */
  const inExtension = (action, argument) => evaluate(welcome.context, action, argument);

  return {
    browser,
    id,
    inWindow,
    inExtension,
    clickToolbar: () =>
      inWindow((id) => {
        const { ExtensionParent } = ChromeUtils.importESModule(
          'resource://gre/modules/ExtensionParent.sys.mjs',
        );
        ExtensionParent.apiManager.global
          .browserActionFor(WebExtensionPolicy.getByID(id).extension)
          .triggerAction(globalThis);
      }, id),
    pressShortcut: (command) =>
      inWindow(
        ([id, name]) => WebExtensionPolicy.getByID(id).extension.shortcuts.onCommand(name),
        [id, command],
      ),
    suspendBackground: () =>
      inWindow(
        (id) =>
          WebExtensionPolicy.getByID(id).extension.terminateBackground({
            disableResetIdleForTest: true,
          }),
        id,
      ),
    closePopup: () =>
      inExtension(() =>
        browser.extension.getViews({ type: 'popup' }).forEach((view) => view.close()),
      ),
    textIn: (type, selector) =>
      inExtension(
        ([type, selector]) =>
          browser.extension.getViews({ type })[0]?.document.querySelector(selector)?.textContent,
        [type, selector],
      ),
  };
}
