import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { startExtension } from './extension';
import { linesIn } from './panel';

/** One browser for a test file. Each test starts clean, and fails on any uncaught page error. */
export function useExtension() {
  const extension = {};
  beforeAll(async () => void Object.assign(extension, await startExtension()));
  beforeEach(() => extension.reset());
  afterEach(() => expect(extension.errors.splice(0)).toEqual([]));
  afterAll(() => extension.context.close());
  return extension;
}

export const textOf = (locator) => expect.poll(() => locator.textContent());
export const countOf = (locator) => expect.poll(() => locator.count());
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const lines = (app) => expect.poll(() => linesIn(app));
export const movesIn = (scope) => textOf(scope.getByLabel('Moves'));
export const statusIn = (scope) => textOf(scope.getByRole('status').first());

/** How much of an element is neither scrolled away nor cut off, from 0 to 1. */
export const shareInView = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element),
      ),
  );

export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

/** Presses one of the controls under the overlay's Options, and puts them away again. */
export async function pressOption(overlay, name) {
  await button(overlay, 'Options').click();
  await button(overlay, name).or(overlay.getByRole('checkbox', { name })).click();
  await button(overlay, 'Options').click();
}
