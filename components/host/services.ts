import type { Refusal } from '../../engine/doors/core';
import type {
  Ask,
  Choice,
  Game,
  LoggedGame,
  Outline,
  PageSetup,
  PicturedReading,
  Printable,
  Section,
} from '../../engine/doors/kinds';
import type { Layout } from '../../engine/doors/print';

/**
 * What screens need from whatever runs them, in small parts. A screen names the parts that it uses,
 * so that it can be tested or served with no extension behind it.
 */

export interface WithEngine {
  ask: Ask;
}

export interface WithImages {
  readImage(
    image: Blob,
    options?: { outline?: Outline },
  ): Promise<({ ok: true } & PicturedReading) | Refusal>;
}

export interface WithAddresses {
  /** Where the screens that can fill a tab are served. */
  addresses: { editor: string; app: string };
  openInTab(address: string): Promise<unknown>;
}

export interface WithSite {
  /** The web app's address, where the host knows it. */
  site?: string;
}

/** What a site has to see to that an extension does not. */
export interface WithInstallation {
  /** The browser will not let the site store anything, so games last only as long as the page. */
  isStorageRefused: boolean;
  /** Whether a reload would lose moves. */
  hasUnsaved(): boolean;
  installation: {
    /** Safari clears what a tab has stored after a week. An app on the Home Screen has storage of its own. */
    safari?: 'tab' | 'home-screen';
    /** Gives the way to install the app, if the browser ever offers one. */
    installOffer: Promise<() => Promise<unknown>>;
    /** Makes the app work offline, and calls back with the way to accept each new version. */
    watchForUpdates(onWaiting: (accept: () => void) => void): Promise<void>;
    /** What another app has shared with this one. */
    takeShared(): Promise<File | undefined>;
    askToKeepStorage(): Promise<void>;
  };
}

export interface WithPrinting {
  openPrint(request: PrintRequest): Promise<unknown>;
}

export interface WithPdf {
  /** One of the files of the font that pages are set in. */
  loadFont(file: string): Promise<Uint8Array<ArrayBuffer>>;
  encodeQr(text: string): boolean[][];
  writePdf(layout: Layout, onProgress: (share: number) => void): Promise<Blob>;
}

export interface WithPractice {
  /** Call it straight from a click. */
  openPractice(): Promise<unknown>;
}

export interface WithShortcuts {
  /** A shortcut that is not set has no keys. */
  listShortcuts(): Promise<{ description: string; keys?: string }[]>;
  editShortcuts(): Promise<unknown>;
}

export interface WithSitePermission {
  /**
   * The permission to run on the game's site unasked. Call `request` straight from a click. A grant
   * turns the offer on and accepts the notice, even if the screen has closed by then.
   */
  sitePermission: Record<'has' | 'request' | 'drop', () => Promise<boolean>>;
}

export interface WithLibrary {
  /** It is empty until it has been loaded. */
  library: LibraryStore;
  loadLibrary(): Promise<{ foundUnreadable: boolean }>;
}

export interface WithBackups {
  formatBackup(backup: Backup): string;
  /** Rejects with the cause. */
  parseBackup(file: Blob): Promise<Backup>;
}

/** Every game, as the host keeps them. A change shows at once, and its promise says whether it was stored. */
export interface LibraryStore {
  /** The IDs of the games that are damaged, or from a newer version. */
  unreadable: Set<string>;
  games(): Game[];
  find(id: string): Game | undefined;
  logOf(id: string): string;
  /** `entries` are added to its log. */
  save(game: Game, entries?: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Gives how many games were new, or had got further. */
  merge(games: LoggedGame[]): Promise<number>;
  /** The share of the browser's room that is taken. */
  fullness(): Promise<number>;
  watch(onChange: () => void): () => void;
}

export interface Backup {
  games: LoggedGame[];
  bestTimes: Record<string, number>;
  learnt: string[];
  solvedDays: string[];
}

/** What the print page starts from. Only the first two are in every link. */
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
  author?: string;
  copyright?: string;
  setup?: PageSetup;
}
