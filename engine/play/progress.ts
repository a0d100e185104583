import type { Edge, Marks, Size } from '../core/puzzle';
import {
  changeBetween,
  codesOf,
  formatEntry,
  marksOfCodes,
  parseLog,
  type Action,
  type Entry,
  type MarkCode,
} from './log';

/** The marks as they stood at some time on the game's clock. */
export interface TimedMarks {
  marks: Marks;
  seconds: number;
}

/** A hint as the player got it. */
export interface GivenHint {
  technique?: string;
  nextMove: boolean;
  /** All that it took as drawn. On a page, that includes the waiting lines of earlier hints. */
  lines: Edge[];
}

/**
 * A game's marks and undo history, found by replaying its log. Applying an entry costs the same
 * however many came before.
 */
export class Progress {
  private tenths = 0;
  private readonly codes = new Set<MarkCode>();
  /** Each move as the marks that it toggles. Those from `played` on have been undone. */
  private readonly moves: MarkCode[][] = [];
  private played = 0;
  private trial?: { before: Set<MarkCode>; played: number };

  constructor(
    private readonly size: Size,
    log = '',
  ) {
    this.read(log);
  }

  get marks(): Marks {
    return marksOfCodes(this.size, this.codes);
  }

  /** Undo stops at the start of a trial. */
  get canUndo() {
    return this.played > (this.trial?.played ?? 0);
  }

  get canRedo() {
    return this.played < this.moves.length;
  }

  /** During a trial: the marks that would be left if the trial were dropped. */
  get beforeTrial(): Marks | undefined {
    return this.trial && marksOfCodes(this.size, this.trial.before);
  }

  read(log: string) {
    for (const entry of parseLog(this.size, log)) this.follow(entry);
  }

  follow({ action, tenths, added, removed }: Entry) {
    this.tenths += tenths;
    // Two windows can mark one edge at the same time, and then the later mark stands.
    const lost = [...removed, ...added.map((code) => code ^ 1)];
    const switched = [
      ...new Set(lost.filter((code) => this.codes.has(code))),
      ...added.filter((code) => !this.codes.has(code)),
    ];
    this.switch(switched);
    if (action === 'move' || action === 'hinted')
      this.moves.splice(this.played++, Infinity, switched);
    if (action === 'more') this.moves[this.played - 1]?.push(...switched);
    if (action === 'undo' && this.canUndo) this.switch(this.moves[--this.played]!);
    if (action === 'redo' && this.canRedo) this.switch(this.moves[this.played++]!);
    if (action === 'trial') this.trial = { before: new Set(this.codes), played: this.played };
    if (action === 'end-trial') this.trial = undefined;
  }

  /** What to add to the log for an action that names no marks. */
  entryFor(action: Action, seconds: number, hint?: GivenHint): string {
    const tenths = Math.max(0, toTenths(seconds) - this.tenths);
    if (!hint) return formatEntry({ action, tenths });
    const { technique, nextMove, lines } = hint;
    const given = [...codesOf(this.size, { lines, crosses: [] })].filter(
      (code) => !this.codes.has(code),
    );
    return formatEntry({ action, tenths, technique, question: { nextMove, given } });
  }

  /** What to add to the log for one move. A stroke has a stage for each cell that it reached. */
  entriesFor(stages: TimedMarks[], action: 'move' | 'hinted' = 'move'): string {
    let { marks, tenths } = this;
    const isChange = ({ added, removed }: Pick<Entry, 'added' | 'removed'>) =>
      added.length + removed.length > 0;
    const endsAsItBegan = !isChange(changeBetween(this.size, marks, stages.at(-1)?.marks ?? marks));
    let text = '';
    for (const stage of stages) {
      const change = changeBetween(this.size, marks, stage.marks);
      if (!isChange(change)) continue;
      const since = Math.max(0, toTenths(stage.seconds) - tenths);
      text += formatEntry({
        action: endsAsItBegan ? 'transient' : text ? 'more' : action,
        tenths: since,
        ...change,
      });
      [marks, tenths] = [stage.marks, tenths + since];
    }
    return text;
  }

  private switch(codes: MarkCode[]) {
    for (const code of codes) if (!this.codes.delete(code)) this.codes.add(code);
  }
}

const toTenths = (seconds: number) => Math.round(10 * seconds);
