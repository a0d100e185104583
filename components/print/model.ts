import { makeEventListener } from '@solid-primitives/event-listener';
import { batch, createEffect, createMemo, createSignal, on } from 'solid-js';
import { counted, orThrow } from '../../engine/doors/core';
import {
  formatFooter,
  isMade,
  formatLink,
  parseCaption,
  parseSite,
  type PageSetup,
  type Named,
  sizeOf,
  TEXT_LIMITS,
  type BookletEntry,
  type Printable,
  type Section,
  type SeededChoice,
} from '../../engine/doors/kinds';
import { checkWords, inPrintOrder, layOut } from '../../engine/doors/print';
import { freshSeed } from '../generator/choice-fields';
import { noteHelp } from '../help/helped';
import type { PrintRequest, WithEngine, WithLibrary, WithPdf, WithSite } from '../host/services';
import type { WithStores } from '../host/stores';
import { createProblem } from '../state/problem';
import { createDeepMemo, createQuery } from '../state/query';
import { createMaking } from './making';

export type PrintHost = WithEngine &
  WithLibrary &
  WithPdf &
  WithSite &
  WithStores<'preferences' | 'pageSetup' | 'helped'> & {
    addresses: { app: string };
    /** Whether the page was opened from a private window, so that its title must not reach the history. */
    isPrivate: boolean;
    /** Keeps all that has been chosen, so that a reload loses nothing. */
    keepRequest(request: PrintRequest): void;
  };

const FIRST_COUNT = 12;
/** The countries whose usual paper is Letter. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;

export async function loadPrinting({ stores, site: known }: PrintHost) {
  const [{ choices, kind, site }, setup] = await Promise.all([
    stores.preferences.load(),
    stores.pageSetup.load(),
  ]);
  return { choices, kind, setup, site: parseSite(site) ?? parseSite(known) };
}

export type PrintModel = ReturnType<typeof createPrintModel>;

const lackingPicked = (count: number) =>
  `That worksheet also had ${counted(count, 'puzzle')} from a library, which a footer cannot rebuild.`;

/** “Answers alone” is not restored, as the page would open on this puzzle's answer. */
const withPuzzles = (setup: PageSetup): PageSetup =>
  setup.answers === 'alone' ? { ...setup, answers: 'back' } : setup;

export function createPrintModel(
  host: PrintHost,
  loaded: Awaited<ReturnType<typeof loadPrinting>>,
  request: PrintRequest,
) {
  const problem = createProblem();
  const [onScreen, setOnScreen] = createSignal<Printable | undefined>(request.onScreen);
  const [isBooklet, setBooklet] = createSignal(!request.onScreen || !!request.isBooklet);
  const [sections, setSections] = createSignal<Section[]>(
    request.sections ?? [{ choice: request.choice, count: FIRST_COUNT, rising: false }],
  );
  const [typedSeed, setSeed] = createSignal(request.seed);
  const anySeed = request.anySeed ?? freshSeed();
  const { title = '', author = '', copyright = '' } = request;
  const [words, setWords] = createSignal({ title, author, copyright });
  const [chosenSetup, setSetup] = createSignal<PageSetup>({
    paper: LETTER_REGIONS.test(navigator.language) ? 'Letter' : 'A4',
    ...(request.setup ?? withPuzzles(loaded.setup)),
  });
  /** One puzzle is always a sheet of its own. */
  const setup = createMemo(() =>
    isBooklet() ? chosenSetup() : { ...chosenSetup(), trim: undefined, perPage: 1 },
  );
  if (request.pickedCount) problem.report(lackingPicked(request.pickedCount));

  createEffect(() =>
    host.keepRequest({
      choice: request.choice,
      seed: typedSeed(),
      anySeed,
      onScreen: onScreen(),
      isBooklet: isBooklet(),
      sections: sections(),
      ...words(),
      setup: chosenSetup(),
    }),
  );

  const booklet = createMemo(() => ({ seed: typedSeed().trim() || anySeed, sections: sections() }));
  const count = () => sizeOf(sections());
  const making = createMaking(host.ask, () => (isBooklet() && count() > 0 ? booklet() : undefined));
  const entries = createMemo((): BookletEntry[] =>
    isBooklet() ? inPrintOrder(making.entries(), setup()) : [{ ...onScreen()!, section: 0 }],
  );
  const ownPuzzles = createDeepMemo(() =>
    (isBooklet()
      ? sections().flatMap((each) => (isMade(each) ? [] : each.picked))
      : [onScreen()!]
    ).map(({ puzzle }) => puzzle),
  );
  /** An answer that is seen, saved or printed is help with any of the user's own games among them. */
  const noteAnswers = () =>
    void (ownPuzzles().length > 0 && noteHelp(host, ...ownPuzzles()).catch(problem.report));
  const noteOutput = () => void (setup().answers !== 'none' && noteAnswers());
  makeEventListener(window, 'beforeprint', noteOutput);
  /** The booklet, if a footer can name it. Part of one would not be what its footer says. */
  const named = () =>
    isBooklet() && sections().some(isMade) && making.state() !== 'stopped' && !making.problem()
      ? booklet()
      : undefined;

  const qrCodes = new WeakMap<object, boolean[][]>();
  function qrOf({ puzzle }: BookletEntry) {
    if (!qrCodes.has(puzzle)) qrCodes.set(puzzle, host.encodeQr(formatLink(loaded.site!, puzzle)));
    return qrCodes.get(puzzle)!;
  }
  const wordsInUse = () =>
    setup().trim ? (['title', 'author', 'copyright'] as const) : (['title'] as const);
  const overlong = () => wordsInUse().find((part) => words()[part].length > TEXT_LIMITS[part]);
  /** The fields keep all that was typed. The preview shows as much as fits. */
  const printedWords = createMemo(() => ({
    title: '',
    ...Object.fromEntries(
      wordsInUse().map((part) => [part, words()[part].slice(0, TEXT_LIMITS[part])]),
    ),
  }));
  const layout = createMemo(() => {
    const footer = named() && formatFooter(named()!);
    return layOut(
      { ...printedWords(), entries: entries(), footer, qrOf: loaded.site ? qrOf : undefined },
      setup(),
    );
  });

  function changeSetup(changes: Partial<PageSetup>) {
    // The next booklet starts from it. If that fails, nothing is lost.
    host.stores.pageSetup.save(setSetup({ ...chosenSetup(), ...changes })).catch(() => {});
  }

  /** The booklet before its last change that lost something, until any other change. */
  const [replaced, setReplaced] = createSignal<{
    what: string;
    sections: Section[];
    seed: string;
  }>();
  const changeSections = (next: Section[], what?: string) =>
    batch(() => [
      setReplaced(what ? { what, sections: sections(), seed: typedSeed() } : undefined),
      setSections(next),
    ]);
  const undo = () =>
    batch(() => [problem.clear(), setSeed(replaced()!.seed), changeSections(replaced()!.sections)]);

  const [rebuilding, setRebuilding] = createSignal<SeededChoice>();
  const rebuilt = createQuery(rebuilding, async (options, signal) => {
    const { puzzle, solution, difficulty } = orThrow(await host.ask('generate', options, signal));
    return { puzzle, solution, difficulty, options };
  });
  createEffect(
    on(rebuilt, (query) => {
      if (query.state === 'done') batch(() => [setOnScreen(query.value), setBooklet(false)]);
      if (query.state === 'failed') problem.report(query.message);
    }),
  );

  /** What a caption could name, while the user is asked which seed it means. */
  const [captions, setCaptions] = createSignal<Named[]>();

  function paste(text: string) {
    problem.clear();
    setCaptions(undefined);
    const parsed = parseCaption(text);
    if (!parsed.ok) problem.report(parsed.reason.message);
    else if (parsed.readings.length > 1) setCaptions(parsed.readings);
    // A footer cannot name the puzzles from the library, so rebuilding this booklet would lose them.
    else if (!isBooklet() || text.replace(/\s+/g, ' ').trim() !== formatFooter(booklet()))
      rebuild(parsed.readings[0]!);
  }

  /** Makes what a caption or a footer names. */
  function rebuild(wanted: Named) {
    setCaptions(undefined);
    setRebuilding(undefined);
    if ('options' in wanted) return setRebuilding(wanted.options);
    if (wanted.pickedCount > 0) problem.report(lackingPicked(wanted.pickedCount));
    batch(() => [
      changeSections(wanted.booklet.sections, 'This is the worksheet that you pasted.'),
      setSeed(wanted.booklet.seed),
      setBooklet(true),
    ]);
  }

  return {
    host,
    problem,
    choices: loaded.choices,
    onScreen,
    isBooklet,
    setBooklet,
    sections,
    changeSections,
    replaced,
    undo,
    count,
    booklet,
    typedSeed,
    setSeed,
    words,
    changeWords: (changes: Partial<ReturnType<typeof words>>) =>
      setWords({ ...words(), ...changes }),
    /** Says so if the PDF's font lacks some of the user's words. */
    lacking: () => checkWords(printedWords()),
    /** Says so if some of the user's words are over their limit. */
    excess() {
      const part = overlong();
      return (
        part &&
        `Shorten the ${part}. It has ${words()[part].length} characters, and the limit is ${TEXT_LIMITS[part]}.`
      );
    },
    site: loaded.site,
    setup,
    changeSetup,
    making,
    noteAnswers,
    noteOutput,
    entries,
    layout,
    named,
    isRebuilding: () => rebuilt().state === 'working',
    paste,
    captions,
    dismissCaptions: () => setCaptions(undefined),
    rebuild,
  };
}
