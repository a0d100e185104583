/**
 * Takes the polyfill's place in the offer script, of which it would be half. The few calls that
 * the script makes give promises in every browser.
 */
export { browser as default } from 'wxt/browser';
