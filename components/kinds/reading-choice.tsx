import { For, onCleanup, onMount, Show, type ParentProps } from 'solid-js';
import { counted } from '../../engine/doors/core';
import {
  formatVariant,
  kindOf,
  nameOf,
  seedOf,
  type Named,
  type Paste,
} from '../../engine/doors/kinds';
import type { Pasting } from '../state/pasting';
import { IconButton } from '../ui/controls';
import { PuzzlePicture } from './puzzle-layers';

const MOST_PICTURES = 3;

function describe({ puzzles }: Paste): string {
  const [first] = puzzles as [Paste['puzzles'][number]];
  if (puzzles.length === 1) return nameOf(first);
  const isOneKind = puzzles.every(({ kind }) => kind === first.kind);
  return counted(puzzles.length, isOneKind ? `${kindOf(first).name} puzzle` : 'puzzle');
}

/** A card over the screen. It takes the focus, and gives it back. */
function Card(props: ParentProps<{ title: string; onDismiss: () => void }>) {
  let card!: HTMLDivElement;
  const before = document.activeElement;
  onMount(() => card.querySelector<HTMLElement>('.choices button')?.focus({ preventScroll: true }));
  onCleanup(
    () => card.contains(document.activeElement) && before instanceof HTMLElement && before.focus(),
  );
  return (
    <div
      class="toast note readings"
      role="dialog"
      aria-label={props.title}
      ref={card}
      onKeyDown={(event) => event.key === 'Escape' && props.onDismiss()}
    >
      <div class="row">
        <p class="grow" role="alert">
          {props.title}
        </p>
        <IconButton icon="close" label="Dismiss" onClick={props.onDismiss} />
      </div>
      {props.children}
    </div>
  );
}

export function LeftOut(props: { lines: string[] | undefined }) {
  return (
    <Show when={props.lines}>
      {(lines) => (
        <div class="left-out small" role="group" aria-label="Left out" tabIndex={0}>
          <b>Left out:</b> <span class="verbatim">{lines().join('\n')}</span>
        </div>
      )}
    </Show>
  );
}

function Pictures(props: { paste: Paste }) {
  return (
    <span class="pictures">
      <For each={props.paste.puzzles.slice(0, MOST_PICTURES)}>
        {(puzzle) => <PuzzlePicture puzzle={puzzle} lines={props.paste.marks?.lines} label="" />}
      </For>
    </span>
  );
}

/** Asks which seed a caption means, where it does not show where its seed ends. */
export function SeedChoice(props: {
  captions: Named[];
  onChoose: (named: Named) => void;
  onDismiss: () => void;
}) {
  return (
    <Card
      title="That caption does not show where its seed ends. Which is the seed?"
      onDismiss={props.onDismiss}
    >
      <div class="choices seeds">
        <For each={props.captions}>
          {(named) => (
            <button type="button" onClick={() => props.onChoose(named)}>
              <span class="verbatim">{seedOf(named)}</span>
            </button>
          )}
        </For>
      </div>
    </Card>
  );
}

function Preview(props: { paste: Paste; pasting: Omit<Pasting, 'paste'> }) {
  const first = () => props.paste.puzzles[0]!;
  const second = () => props.paste.puzzles[1];
  return (
    <Card
      title={`Read as ${describe(props.paste)}${props.paste.marks ? ', with your marks' : ''}.`}
      onDismiss={props.pasting.dismiss}
    >
      <Pictures paste={props.paste} />
      <Show when={!second() && formatVariant(first())}>
        {(rule) => <p class="small">{rule()}</p>}
      </Show>
      <LeftOut lines={props.paste.ignored} />
      <div class="choices">
        <button type="button" class="primary" onClick={() => props.pasting.choose(props.paste)}>
          {second() ? 'Add them to the library' : 'Play it'}
        </button>
      </div>
    </Card>
  );
}

/** Shows what a pasted text was read as, and asks which reading is right if there are several. */
export function ReadingChoice(props: { pasting: Omit<Pasting, 'paste'> }) {
  return (
    <Show when={props.pasting.question()} keyed>
      {(question) =>
        'captions' in question ? (
          <SeedChoice
            captions={question.captions}
            onChoose={props.pasting.choose}
            onDismiss={props.pasting.dismiss}
          />
        ) : question.pastes.length === 1 ? (
          <Preview paste={question.pastes[0]!} pasting={props.pasting} />
        ) : (
          <Card
            title="That text can be read in more than one way. Which is it?"
            onDismiss={props.pasting.dismiss}
          >
            <div class="choices">
              <For each={question.pastes}>
                {(paste) => (
                  <button type="button" onClick={() => props.pasting.choose(paste)}>
                    <Pictures paste={paste} />
                    {describe(paste)}
                  </button>
                )}
              </For>
            </div>
            <LeftOut lines={question.pastes[0]!.ignored} />
          </Card>
        )
      }
    </Show>
  );
}
