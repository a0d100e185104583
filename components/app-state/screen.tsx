import {
  createContext,
  createEffect,
  onMount,
  Show,
  useContext,
  type JSX,
  type ParentProps,
} from 'solid-js';
import { Icon } from '../ui/icons';
import { useApp } from './context';

/** What the shell has to say on any screen. */
export const NoticesContext = createContext<JSX.Element>();

interface ScreenProps {
  title: string;
  /** Under the title. */
  subtitle?: JSX.Element;
  /** At the end of the title's row. */
  buttons?: JSX.Element;
  /** Where Back leads if the screen was opened by its address. */
  parent?: string;
  class?: string;
}

/** A title that takes the focus and, on any but a main screen, a way back. */
export function Screen(props: ParentProps<ScreenProps>) {
  const { navigation } = useApp();
  const notices = useContext(NoticesContext);
  let heading!: HTMLHeadingElement;
  onMount(() => {
    scrollTo(0, 0);
    const top = navigation.scrollOnArrival();
    // By the next frame, the screen has what it had asked for before.
    if (top) requestAnimationFrame(() => scrollTo(0, top));
    if (!document.activeElement?.closest('.screen')) heading.focus({ preventScroll: true });
  });
  createEffect(() => (document.title = `${props.title} · Throughline`));
  return (
    <div class={`screen ${props.class ?? ''}`}>
      <div class="row title">
        <Show when={!navigation.isMainScreen()}>
          <a
            class="button quiet square"
            href={`#${navigation.parent() ?? props.parent ?? '/'}`}
            aria-label="Back"
            title="Back"
            onClick={navigation.goBack}
          >
            <Icon name="back" />
          </a>
        </Show>
        <div class="grow">
          <h1 tabindex="-1" ref={heading}>
            {props.title}
          </h1>
          <Show when={props.subtitle}>{(line) => <p class="small">{line()}</p>}</Show>
        </div>
        {props.buttons}
      </div>
      {navigation.isMainScreen() && notices}
      {props.children}
      {!navigation.isMainScreen() && notices}
    </div>
  );
}

/** For an address that leads nowhere. */
export function DeadEnd(props: { title: string; message: string }) {
  return (
    <Screen title={props.title}>
      <p role="alert">{props.message}</p>
      <a class="button primary" href="#/">
        Go to today’s puzzles
      </a>
    </Screen>
  );
}

export const NotFound = () => (
  <DeadEnd title="Not found" message="There is nothing at this address." />
);
