import { batch, createEffect, createMemo, createSignal } from 'solid-js';
import { counted } from '../../engine/doors/core';
import {
  describeBooklet,
  isMade,
  kindOf,
  parseCaption,
  sizeOf,
  type BookletEntry,
  type Printable,
  type Section,
} from '../../engine/doors/kinds';
import type { Host, PrintRequest } from '../host';
import { freshSeed } from '../practice/choice-fields';
import { createProblem } from '../state/problem';
import { createMaking } from './making';
import { pagesOf, type PageSetup } from './pages';

export type PrintHost = Pick<Host, 'ask' | 'stores' | 'addresses' | 'library' | 'loadLibrary'>;

const FIRST_COUNT = 12;

export async function loadPrinting({ stores }: PrintHost) {
  const [{ choices, kind }, setup] = await Promise.all([
    stores.preferences.load(),
    stores.pageSetup.load(),
  ]);
  return { choices, kind, setup };
}

export type PrintModel = ReturnType<typeof createPrintModel>;

const lackingPicked = (count: number) =>
  `This booklet also had ${counted(count, 'puzzle')} from a library, which a footer cannot rebuild.`;

/** All that is chosen goes back into the page's address, by `onAddress`, so that a reload loses nothing. */
export function createPrintModel(
  host: PrintHost,
  loaded: Awaited<ReturnType<typeof loadPrinting>>,
  request: PrintRequest,
  onAddress: (address: string) => void,
) {
  const problem = createProblem();
  const [onScreen, setOnScreen] = createSignal<Printable | undefined>(request.onScreen);
  const [isBooklet, setBooklet] = createSignal(!request.onScreen || !!request.isBooklet);
  const [sections, setSections] = createSignal<Section[]>(
    request.sections ?? [{ choice: request.choice, count: FIRST_COUNT, rising: false }],
  );
  const [typedSeed, setSeed] = createSignal(request.seed);
  const anySeed = request.anySeed ?? freshSeed();
  const [title, setTitle] = createSignal(request.title ?? '');
  const [setup, setSetup] = createSignal(request.setup ?? loaded.setup);
  if (request.pickedCount) problem.report(lackingPicked(request.pickedCount));

  createEffect(() =>
    onAddress(
      host.addresses.print({
        choice: request.choice,
        seed: typedSeed(),
        anySeed,
        onScreen: onScreen(),
        isBooklet: isBooklet(),
        sections: sections(),
        title: title(),
        setup: setup(),
      }),
    ),
  );

  const booklet = createMemo(() => ({ seed: typedSeed().trim() || anySeed, sections: sections() }));
  const count = () => sizeOf(sections());
  const making = createMaking(host.ask, () => (isBooklet() && count() > 0 ? booklet() : undefined));
  const entries = createMemo((): BookletEntry[] =>
    isBooklet() ? making.entries() : [{ ...onScreen()!, section: 0 }],
  );
  const pages = createMemo(() =>
    pagesOf(entries(), isBooklet() ? setup() : { ...setup(), perPage: 1 }),
  );
  const heading = createMemo(() => {
    const names = new Set(entries().map(({ puzzle }) => kindOf(puzzle).name));
    return title().trim() || (names.size === 1 ? [...names][0]! : 'Puzzles');
  });
  const footer = createMemo(() =>
    isBooklet() && sections().some(isMade)
      ? { description: describeBooklet(booklet()), seed: booklet().seed }
      : undefined,
  );

  function changeSetup(changes: Partial<PageSetup>) {
    // The next booklet starts from it. If that fails, nothing is lost.
    host.stores.pageSetup.save(setSetup({ ...setup(), ...changes })).catch(() => {});
  }

  async function rebuild(caption: string) {
    problem.clear();
    const named = parseCaption(caption);
    if ('booklet' in named) {
      if (named.pickedCount > 0) problem.report(lackingPicked(named.pickedCount));
      return batch(() => [
        setSections(named.booklet.sections),
        setSeed(named.booklet.seed),
        setBooklet(true),
      ]);
    }
    const made = await host.ask('generate', named.options);
    if (!made.ok) throw new Error(made.reason.message);
    const { puzzle, solution } = made;
    batch(() => [setOnScreen({ puzzle, solution, options: named.options }), setBooklet(false)]);
  }

  return {
    host,
    problem,
    choices: loaded.choices,
    onScreen,
    isBooklet,
    setBooklet,
    sections,
    setSections,
    count,
    booklet,
    typedSeed,
    setSeed,
    title,
    setTitle,
    setup,
    changeSetup,
    making,
    entries,
    pages,
    heading,
    footer,
    rebuild: (caption: string) => void rebuild(caption).catch(problem.report),
  };
}
