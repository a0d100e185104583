import type { Refusal } from '../../engine/doors/core';
import type {
  Ask,
  Choice,
  Game,
  LoggedGame,
  Outline,
  PicturedReading,
  Printable,
  Section,
} from '../../engine/doors/kinds';
import type { PageSetup } from './stores';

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
  addresses: { editor: string; practice: string };
  openInTab(address: string): Promise<unknown>;
}

export interface WithPrinting {
  openPrint(request: PrintRequest): Promise<unknown>;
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
  setup?: PageSetup;
}
