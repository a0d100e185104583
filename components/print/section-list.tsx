import { createSignal, Index, Show, untrack } from 'solid-js';
import { counted, messageOf, orThrow } from '../../engine/doors/core';
import {
  isMade,
  KIND_NAMES,
  KINDS,
  LIMITS,
  risingLevels,
  type MadeSection,
  type Printable,
  type Section,
} from '../../engine/doors/kinds';
import { levelSetter, MoreChoices, SizeAndLevel } from '../generator/choice-fields';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { Checkbox, FileInput, IconButton, NumberField, Select } from '../ui/controls';
import { TEXT_FILES, textOf } from '../ui/files';
import type { PrintModel } from './model';
import { Picker } from './picker';

const KIND_OPTIONS = KIND_NAMES.map((kind) => [kind, KINDS[kind].name] as const);
const ADDED_COUNT = 4;
const MOST_THUMBNAILS = 6;

/** What goes into a booklet. */
export function SectionList(props: { model: PrintModel }) {
  const model = untrack(() => props.model);
  const { sections, changeSections } = model;
  const room = () => LIMITS.bookletPuzzles - model.count();
  const isFull = () => sections().length >= LIMITS.bookletSections || room() <= 0;
  /** The place of the section whose puzzles are being picked. It may be one past the last. */
  const [picking, setPicking] = createSignal<number>();
  const pickedAt = (place: number) => {
    const section = sections()[place];
    return section && !isMade(section) ? section.picked : [];
  };
  let addButton!: HTMLButtonElement;

  function add() {
    const choice = sections().findLast(isMade)?.choice ?? model.choices[KIND_NAMES[0]!];
    changeSections([
      ...sections(),
      { choice, count: Math.min(ADDED_COUNT, room()), rising: false },
    ]);
  }
  async function addFile(file: File) {
    if (file.size > LIMITS.fileBytes)
      throw new Error(`It is over the limit of ${LIMITS.fileBytes / 1e6} MB.`);
    const { puzzles, ignored, doubt } = orThrow(
      await model.host.ask('readFile', { text: await textOf(file) }),
    );
    if (puzzles.length > room())
      throw new Error(
        `It has ${counted(puzzles.length, 'puzzle')}, and there is room for ${room()} more.`,
      );
    changeSections([...sections(), { picked: puzzles.map((puzzle) => ({ puzzle })) }]);
    const warnings = [
      doubt && `Check how that file was read. ${doubt.message}`,
      ignored && `Left out of that file: ${ignored.join(' / ').slice(0, 300)}`,
    ].filter(Boolean);
    if (warnings.length > 0) model.problem.report(warnings.join(' '));
  }
  function onChoose(file: File) {
    addFile(file).catch((error: unknown) =>
      model.problem.report(`That file was not added. ${messageOf(error)}`),
    );
  }
  const change = (place: number, next: Section) =>
    changeSections(sections().toSpliced(place, 1, next));
  function remove(place: number) {
    changeSections(sections().toSpliced(place, 1), 'A section was removed.');
    addButton.focus();
  }
  const moveUp = (place: number) =>
    changeSections(sections().toSpliced(place - 1, 2, sections()[place]!, sections()[place - 1]!));

  return (
    <>
      <Index each={sections()}>
        {(section, place) => (
          <section class="stack booklet-section" aria-label={`Section ${place + 1}`}>
            <Show when={sections().length > 1}>
              <div class="row section-head">
                <strong class="grow">Section {place + 1}</strong>
                <IconButton
                  icon="fold"
                  label="Move up"
                  disabled={place === 0}
                  onClick={() => moveUp(place)}
                />
                <IconButton icon="bin" label="Remove" onClick={() => remove(place)} />
              </div>
            </Show>
            <Show
              when={[section()].find(isMade)}
              fallback={<Picked picked={pickedAt(place)} onChange={() => setPicking(place)} />}
            >
              {(made) => (
                <MadeFields
                  model={model}
                  section={made()}
                  room={room()}
                  onChange={(next) => change(place, next)}
                />
              )}
            </Show>
          </section>
        )}
      </Index>
      <div class="row">
        <button type="button" class="grow" ref={addButton} disabled={isFull()} onClick={add}>
          Add a section
        </button>
        <button
          type="button"
          class="grow"
          disabled={isFull()}
          onClick={() => setPicking(sections().length)}
        >
          From the library
        </button>
        <label class="button grow">
          From a file
          <FileInput accept={TEXT_FILES} disabled={isFull()} onFile={onChoose} />
        </label>
      </div>
      <Show when={isFull()}>
        <p class="small">
          A book holds up to {LIMITS.bookletPuzzles} puzzles, in up to {LIMITS.bookletSections}{' '}
          sections.
        </p>
      </Show>
      <Show when={picking() !== undefined}>
        <Picker
          host={model.host}
          picked={pickedAt(picking()!)}
          most={room() + pickedAt(picking()!).length}
          onPick={(picked) => change(picking()!, { picked })}
          onClose={() => setPicking(undefined)}
        />
      </Show>
    </>
  );
}

function Picked(props: { picked: Printable[]; onChange: () => void }) {
  return (
    <>
      <div class="row">
        <span class="grow">{counted(props.picked.length, 'puzzle')} of your own</span>
        <button type="button" onClick={() => props.onChange()}>
          Change
        </button>
      </div>
      <div class="thumbnails" aria-hidden="true">
        <Index each={props.picked.slice(0, MOST_THUMBNAILS)}>
          {(each) => <PuzzlePicture puzzle={each().puzzle} label="" />}
        </Index>
      </div>
    </>
  );
}

function MadeFields(props: {
  model: PrintModel;
  section: MadeSection;
  /** How many more puzzles the booklet can take. */
  room: number;
  onChange: (section: MadeSection) => void;
}) {
  const change = (changes: Partial<MadeSection>) =>
    props.onChange({ ...props.section, ...changes });
  const levelNote = () =>
    props.section.rising
      ? [...Map.groupBy(risingLevels(props.section), (level) => level)]
          .map(([level, all]) => `${all.length} ${level}`)
          .join(', then ')
      : levelSetter(props.section);

  return (
    <>
      <div class="row">
        <Select
          label="Kind"
          options={KIND_OPTIONS}
          value={props.section.choice.kind}
          onChange={(kind) => change({ choice: props.model.choices[kind] })}
        />
        <SizeAndLevel
          choice={props.section.choice}
          levelsRise={props.section.rising}
          onChange={(choice) => change({ choice })}
        />
        <NumberField
          stacked
          label="Puzzles"
          value={props.section.count}
          range={{ min: 1, max: props.section.count + props.room }}
          onChange={(count) => change({ count })}
          onRefuse={(message) =>
            props.model.problem.report(`${message} A book holds up to ${LIMITS.bookletPuzzles}.`)
          }
        />
      </div>
      <div class="row wraps">
        <Checkbox
          label="Rising levels"
          checked={props.section.rising}
          onChange={(rising) => change({ rising })}
        />
        <span class="small level-note">{levelNote()}</span>
      </div>
      <details>
        <summary class="small">More options</summary>
        <div class="stack">
          <MoreChoices
            choice={props.section.choice}
            levelsRise={props.section.rising}
            onChange={(choice) => change({ choice })}
          />
        </div>
      </details>
    </>
  );
}
