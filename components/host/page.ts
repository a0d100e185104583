import type { Box, Trace } from '../../engine/doors/core';
import type { Draft, PicturedReading, Puzzle } from '../../engine/doors/kinds';

/** A web page, as the popup sees it from outside and the overlay from within. */

interface Found {
  /** Absent where the player's line cannot be seen. */
  trace?: Trace;
  /** Whether it was found with no known names to go by, and so may be no puzzle at all. */
  isByLook?: boolean;
}

/** What was made of a page. */
export type PageReading =
  | (Found & { state: 'board'; puzzle: Puzzle; isPictured?: boolean })
  /** The draft is as much as could be read, for the user to complete. */
  | (Found & { state: 'doubt'; code: string; message: string; draft?: Draft })
  /** The reason says why a grid that is there is no puzzle. */
  | { state: 'absent'; onGamePage: boolean; hasSquareCanvas?: boolean; reason?: string };

export interface Tab {
  /** LinkedIn's terms forbid overlays, and each of its boards has exactly one answer. */
  isLinkedIn: boolean;
  /** In a private window, the stores keep boards only for as long as the page lives. */
  isPrivate: boolean;
  /** Looks for a board in every frame. Gives nothing where scripts may not run. */
  read(): Promise<PageReading | undefined>;
  /** These act on the frame that the last `read` chose. With a hint, the overlay opens without the path. */
  show(withHint: boolean): Promise<unknown>;
  /** Shows the overlay only if the board needs no check by the user. */
  showIfSure(withHint: boolean): Promise<unknown>;
  ignoreCover(): Promise<unknown>;
  describe(): Promise<string>;
  /** Reads the board in a picture of the tab, to which `pin` then holds the overlay. */
  capture(): Promise<PicturedReading>;
  pin(reading: PicturedReading, withHint: boolean): Promise<unknown>;
}

/** Where a board is on the page. Boxes are in the frame's viewport, in CSS pixels. */
export interface Anchor {
  /** The element that the board lies in. */
  holder: Element;
  measure(): Box;
  /** The area to which the board's scrolling ancestors and the page's sticky headers confine it. */
  clip(): Box;
  scheme(): 'light' | 'dark';
  /** The dialog or the like that lifts the board above the page, where nothing else can be seen or pressed. */
  topLayer(): Element | undefined;
  /** Centres the board, or a part of it. */
  scrollTo(part?: () => Box): void;
}

/** A board in this frame, read or doubted. */
export type BoardInFrame = Exclude<PageReading, { state: 'absent' }> & { anchor: Anchor };
export type FrameReading = BoardInFrame | Extract<PageReading, { state: 'absent' }>;

export interface Frame extends Pick<Tab, 'isLinkedIn'> {
  read(): FrameReading;
  /** It may hold the puzzle, or one that was there before. */
  address(): string;
  /** As if nothing covered the board. */
  readUnderCover(): FrameReading;
  /** Reads again soon after the page changes, until `signal` aborts. Gives a way to catch up at once. */
  watch(onReading: (reading: FrameReading) => void, signal: AbortSignal): () => void;
  /** Called when a board that was read from a picture may have moved. */
  onPictureLost(listener: () => void): void;
  /** The part of the frame that is on screen, and under no sticky header. */
  viewport(): Box;
  scheme(): 'light' | 'dark';
  /** After the extension is updated or removed, its scripts in open pages live on without it. */
  isOrphaned(): boolean;
}
