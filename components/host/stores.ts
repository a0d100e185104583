import type { Edge, Marks } from '../../engine/doors/core';
import type {
  Choice,
  Draft,
  KindName,
  LoggedGame,
  PageSetup,
  Puzzle,
  Reading,
} from '../../engine/doors/kinds';

/** One value that the host keeps. */
export interface Store<Value> {
  load(): Promise<Value>;
  /** Whether the last load found something that it could not read. */
  foundUnreadable(): boolean;
  /** Rejects if the value could not be written, as when storage is full. */
  save(value: Value): Promise<void>;
  update(change: (value: Value) => Value): Promise<void>;
  /** Reports every change, from any window, until the returned function is called. */
  watch(onChange: (value: Value) => void): () => void;
}

interface StoredValues {
  settings: Settings;
  preferences: Preferences;
  hints: HintSettings;
  card: CardSettings;
  pageSetup: PageSetup;
  editor: EditorBoards;
  correction: SavedCorrection;
  /** The IDs of the boards on which a hint or any of the answer has been shown, newest first. */
  helped: string[];
  /** Likewise, the boards that were solved in the app, or played and then deleted. */
  played: string[];
  /** The lines that hints have shown on the last few boards, newest first. They last as long as the page. */
  proved: { board: string; lines: Edge[] }[];
  /** Seconds, by kind, size and level. */
  bestTimes: Record<string, number>;
  /** The lessons whose positions have been solved, each as `kind/technique`. */
  learnt: string[];
  /** The days on which a game that has since been deleted was solved, so that the streak outlasts it. */
  solvedDays: string[];
  handover: Handover | null;
}

/** A host with the named stores. */
export interface WithStores<Name extends keyof StoredValues> {
  stores: { [Each in Name]: Store<StoredValues[Each]> };
}

/** How much of an answer is shown unasked. */
export type Reveal = 'path' | 'next' | 'hints';

export interface Settings {
  noticeAccepted: boolean;
  /** The answer to the notice was to keep the path in the popup. */
  hereOnly: boolean;
  reveal: Reveal;
  /** Whether each cell of the path is labelled with its position. */
  showsBeads: boolean;
  offer: boolean;
}

export interface Preferences {
  kind: KindName;
  showsBrokenRules: boolean;
  /** Where a path would otherwise grow only from its start. */
  drawsFreely: boolean;
  finishesByCrosses: boolean;
  /** Whether each piece of an unfinished loop has a colour of its own. */
  coloursPieces: boolean;
  /** For the Solve screen. `Settings` has the one for pages and the popup. */
  reveal: Reveal;
  filters: LibraryFilters;
  /** What was last said of unreadable games, so that it is not said at every start. */
  damageTold?: string;
  /** Whether the user has dismissed what Today says about Safari. */
  safariTold?: boolean;
  /** The web app's address as the user gave it. It outranks the host's. */
  site?: string;
  choices: Record<KindName, Choice>;
}

export interface LibraryFilters {
  kind?: KindName;
  state?: 'unfinished' | 'solved';
  /** The kind, size and level whose times are drawn. */
  times?: string;
}

export interface HintSettings {
  /** Whether the first press goes straight to why. */
  startsAtWhy: boolean;
  showsLabels: boolean;
}

/** What is remembered of the overlay's card. */
export interface CardSettings {
  isFolded: boolean;
  spot?: Spot;
}

/** Where the user has put the card, as shares of the distance that it can travel. */
export interface Spot {
  across: number;
  down: number;
  /** Whether they put it on the board themselves. */
  isOverBoard: boolean;
}

/** A value with its undo and redo stacks. */
export interface History<Value> {
  past: Value[];
  present: Value;
  future: Value[];
}

/** The editor keeps a board of each kind. */
export interface EditorBoards {
  /** The one that was changed last. */
  kind: KindName;
  histories: Partial<Record<KindName, History<Reading>>>;
}

/** The user's changes to a board on a page. They apply while the page reads as `of`. */
export type SavedCorrection = { of: Draft; history: History<Reading> } | null;

/** What the popup or the overlay asks the app to show. */
export type Handover =
  { to: 'review'; id: string } | { to: 'play'; id: string; puzzle: Puzzle; marks?: Marks };

/** The library's games that are played on a page, one at a time. */
export interface PageGames {
  load(id: string): Promise<LoggedGame | undefined>;
  /** Changes what is stored, unless that game is finished. Gives it as it then is. */
  update(id: string, change: (stored?: LoggedGame) => LoggedGame): Promise<LoggedGame>;
}
