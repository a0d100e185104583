/**
 * Takes the polyfill's place in the scripts that run on pages, where every kilobyte is compiled
 * while the user waits. The few calls that they make give promises in every browser.
 */
export { browser as default } from 'wxt/browser';
