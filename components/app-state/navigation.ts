import { makeEventListener } from '@solid-primitives/event-listener';
import { useIsRouting, useLocation, useNavigate } from '@solidjs/router';
import { createEffect, createMemo, on } from 'solid-js';

/** The screens that lie under the main ones, by depth. Back leads to the last one seen that is less deep. */
const DEPTHS = [
  /^\/(calendar|settings)/,
  /^\/(play|daily|beat)/,
  /^\/(review|rules)/,
  /^\/learn\/./,
];
const depthOf = (path: string) => DEPTHS.findIndex((pattern) => pattern.test(path)) + 1;

/** These only lead to a game, so they are left out of the history. */
const REDIRECT = /^\/(play\/?$|daily\/|beat\/)/;

const entry = () => (history.state ?? {}) as { trail?: string[]; isOneBelow?: boolean };

export function createNavigation() {
  const [location, navigate] = [useLocation(), useNavigate()];
  const path = () => location.pathname;
  /** The screens that led here, with this one last. */
  const trail = createMemo<string[]>(
    (before) => [...before.filter((each) => depthOf(each) < depthOf(path())), path()],
    entry().trail ?? [],
  );
  /** Whether the entry before this one in the history is the screen that Back leads to. */
  const isOneBelow = createMemo(
    on(
      path,
      (now, last) => last !== undefined && last === trail().at(-2) && depthOf(last) < depthOf(now),
    ),
  );

  // The history keeps both through a reload. The router makes its entry only once it has finished.
  const isRouting = useIsRouting();
  createEffect(() => {
    if (!isRouting())
      history.replaceState({ isOneBelow: isOneBelow(), ...entry(), trail: trail() }, '');
  });

  const scrolls = new Map<string, number>();
  makeEventListener(window, 'scroll', () => scrolls.set(path(), scrollY));
  const scrollOnArrival = createMemo(
    on(path, (now, last = now) => (depthOf(last) > depthOf(now) && scrolls.get(now)) || 0),
  );

  return {
    path,
    /** A screen that is come back to is scrolled as it was left. */
    scrollOnArrival,
    isMainScreen: () => depthOf(path()) === 0,
    /** Where Back leads, if this window has been there. */
    parent: () => trail().at(-2),
    /** For a click on the link to that screen. Going back leaves the phone's own Back button no way in again. */
    goBack: (event: Event) => entry().isOneBelow && [event.preventDefault(), navigate(-1)],
    go: (to: string, replace = REDIRECT.test(path())) => navigate(to, { replace, resolve: false }),
  };
}
