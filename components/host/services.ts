import type { Box } from '../../engine/doors/core';
import type { Draft, PicturedReading, Trace, ZipPuzzle } from '../../engine/doors/daily';
import type {
  Ask,
  Choice,
  KindName,
  LoggedGame,
  Printable,
  Puzzle,
  Section,
} from '../../engine/doors/kinds';
import type { DoubtedReading } from '../editor/doubts';
import type { HintSettings, Proved } from '../hints/hints';
import type { Backup, LibraryStore } from '../games/games';
import type { CardHabits } from '../overlay/card';
import type { PageSetup } from '../print/pages';
import type { Sketch } from '../editor/sketch';
import type { SavedCorrection } from '../editor/correction';
import type { Reveal } from '../help/session';
import type { History } from '../state/history';
import type { Store } from '../state/stored';

/**
 * All that a screen needs from the browser. Each screen picks its part, so that it can be tested
 * or served with no extension behind it.
 */
export interface Host {
  ask: Ask;
  /** Rejects with the reason if the image holds no board that can be read. */
  readImage(image: Blob): Promise<PicturedReading>;
  stores: Stores;

  browserName: 'chrome' | 'firefox';
  /** Where the screens that can fill a tab are served. */
  addresses: { editor: string; practice: string; print(request: PrintRequest): string };
  openInTab(address: string): Promise<unknown>;
  /** Call it straight from a click. */
  openPractice(): Promise<unknown>;
  /** A shortcut that is not set has no keys. */
  listShortcuts(): Promise<{ description: string; keys?: string }[]>;
  editShortcuts(): Promise<unknown>;
  /**
   * Leave to run on the game's site unasked. Call `request` straight from a click. A grant turns
   * the offer on and accepts the notice, even if the screen has closed by then.
   */
  sitePermission: Record<'has' | 'request' | 'drop', () => Promise<boolean>>;

  /** For the panel. The library is empty until it has been loaded. */
  library: LibraryStore;
  loadLibrary(): Promise<{ foundUnreadable: boolean }>;
  formatBackup(backup: Backup): string;
  /** Rejects with the cause. */
  parseBackup(file: Blob): Promise<Backup>;

  /** For the popup: the tab under it. */
  tab: Tab;
  /** For the overlay: the frame that it is in. */
  frame: Frame;
}

export interface Stores {
  settings: Store<Settings>;
  card: Store<CardHabits>;
  hints: Store<HintSettings>;
  /** Held by the page, for its overlay and its popup. */
  proved?: Store<Proved>;
  /** Likewise: the boards, as text, on which help has been shown. */
  helped?: Store<string[]>;
  editor: Store<History<Draft>>;
  correction: Store<SavedCorrection>;
  doubtedReadings: Store<DoubtedReading[]>;
  preferences: Store<Preferences>;
  bestTimes: Store<Record<string, number>>;
  /** The lessons whose positions have been solved, each as `kind/technique`. */
  learnt: Store<string[]>;
  sketches: Store<Partial<Record<KindName, History<Sketch>>>>;
  pageSetup: Store<PageSetup>;
  handover: Store<Handover | null>;
  /** For the overlay, outside a private window: the library's games that are played on a page. */
  pageGames?: {
    load(id: string): Promise<LoggedGame | undefined>;
    save(logged: LoggedGame): Promise<void>;
  };
}

/** What the popup or the overlay asks the panel to show. */
export type Handover =
  { to: 'review'; id: string } | { to: 'play'; id: string; puzzle: Puzzle; helped: boolean };

export interface Settings {
  noticeAccepted: boolean;
  /** The answer to the notice was to keep the path in the popup. */
  hereOnly: boolean;
  reveal: Reveal;
  /** Whether each cell of the path wears its position. */
  showsBeads: boolean;
  offer: boolean;
}

export interface Preferences {
  kind: KindName;
  showsBrokenRules: boolean;
  /** Where a path would otherwise grow only from its start. */
  drawsFreely: boolean;
  finishesByCrosses: boolean;
  /** What was last said of unreadable games, so that it is not said at every start. */
  damageTold?: string;
  choices: Record<KindName, Choice>;
}

/** Only the first two are in every link. */
export interface PrintRequest {
  /** Of the one section, where there are no `sections`. */
  choice: Choice;
  seed: string;
  onScreen?: Printable;
  isBooklet?: boolean;
  sections?: Section[];
  /** The seed while none is typed. */
  anySeed?: string;
  /** How many puzzles from a library the footer that led here had also named. */
  pickedCount?: number;
  title?: string;
  setup?: PageSetup;
}

/** What a look for a board found. */
export type Reading =
  /** A board read by its look, with no names to go by, is drawn only if it has exactly one path. */
  | { state: 'board'; puzzle: ZipPuzzle; trace?: Trace; isPictured?: boolean; isByLook?: boolean }
  /** The draft is as much as could be read, for the user to complete. */
  | {
      state: 'doubt';
      code: string;
      message: string;
      draft?: Draft;
      trace?: Trace;
      isByLook?: boolean;
    }
  | { state: 'absent'; onGamePage: boolean; hasSquareCanvas?: boolean; reason?: string };

export interface Tab {
  /** Whether its site's terms forbid overlays. */
  forbidsOverlays: boolean;
  /** In a private window, the stores keep boards only for as long as the page lives. */
  isPrivate: boolean;
  /** Looks for a board in every frame. Gives nothing where scripts may not run. */
  read(): Promise<Reading | undefined>;
  /** These act on the frame that the last `read` chose. */
  show(): Promise<unknown>;
  /** Shows the overlay only if the board is surely a Zip. */
  showIfSure(): Promise<unknown>;
  ignoreCover(): Promise<unknown>;
  describe(): Promise<string>;
  /** Reads the board in a picture of the tab, to which `pin` then holds the overlay. */
  capture(): Promise<PicturedReading>;
  pin(reading: PicturedReading): Promise<unknown>;
}

/** Where a board is on the page. Boxes are in the frame's viewport, in CSS pixels. */
export interface Anchor {
  /** The element that the board lies in. */
  holder: Element;
  measure(): Box;
  /** The area to which the board's scrolling ancestors confine it. */
  clip(): Box;
  scheme(): 'light' | 'dark';
  /** The dialog or the like that lifts the board above the page, where nothing else can be seen or pressed. */
  topLayer(): Element | undefined;
  scrollTo(): void;
}

/** A board in this frame, read or doubted. */
export type Sighting = Exclude<Reading, { state: 'absent' }> & { anchor: Anchor };
export type FrameReading = Sighting | Extract<Reading, { state: 'absent' }>;

export interface Frame {
  read(): FrameReading;
  /** Reads again soon after the page changes, until `signal` aborts. Gives a way to catch up at once. */
  watch(onReading: (reading: FrameReading) => void, signal: AbortSignal): () => void;
  /** Takes the user's word that nothing hides the board. */
  ignoreCover(): void;
  /** Called when a board that was read from a picture may have moved. */
  onPictureLost(listener: () => void): void;
  /** The part of the frame that is on screen. */
  viewport(): Box;
  scheme(): 'light' | 'dark';
  /** After the extension is updated or removed, its scripts in open pages live on without it. */
  isOrphaned(): boolean;
}
