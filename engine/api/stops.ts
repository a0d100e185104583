import { Drawing } from '../core/drawing';
import { edgesOfPath, hasEdge, isBlank, joinMarks, NO_MARKS, withoutMarks } from '../core/geometry';
import type { Marks } from '../core/puzzle';
import type { Puzzle } from '../kinds/light';
import { marksOfCodes, type Entry } from '../play/log';
import { Progress } from '../play/progress';
import { marksFrom } from '../techniques/steps';
import type { Examiner } from './examiner';
import type { Judged } from './hint';

/** A point in a game that a review stops at, before it is explained. */
export type Stop = {
  /** How many of the log's entries had been made. */
  step: number;
  entry: Entry;
  marks: Marks;
} & (
  | { type: 'pause' | 'hint' | 'answer' }
  | { type: 'wrong'; wrong: Marks; judged: Judged }
  /** A move that left the answer, and that was proved neither right nor wrong. */
  | { type: 'unsettled' }
);

/** A pause is long if it is this many tenths of a second, and this many times the player's usual wait. */
const LONG_PAUSE = { tenths: 80, times: 4 };
/**
 * A move that the same stroke takes back within this many tenths of a second was a slip of the
 * hand.
 */
const SLIP_TENTHS = 4;

/** Finds a game's wrong turns, long pauses and help. Those of a trial come when it ends. */
export function* stopsIn(puzzle: Puzzle, entries: Entry[], examiner: Examiner): Generator<Stop> {
  const longPause = longPauseIn(entries);
  const progress = new Progress(puzzle);
  /** Wrong turns made during a trial. They count only if the trial is kept. */
  const onTrial: { fresh: Marks; stop: Stop }[] = [];
  let [marks, strays] = [NO_MARKS, NO_MARKS];

  for (const [step, entry] of entries.entries()) {
    const [before, straysBefore] = [marks, strays];
    const { action, tenths, added } = entry;
    progress.follow(entry);
    marks = progress.marks;
    strays = examiner.straysIn(marks);
    if (action === 'hint' || action === 'answer')
      yield { type: action, step, entry, marks: before };
    else if (tenths >= longPause && isOwnMove(entry) && !isHelp(entries[step - 1]))
      yield { type: 'pause', step, entry, marks: before };

    const fresh = withoutMarks(strays, straysBefore);
    if (!isBlank(fresh) && !goesOnFrom(puzzle, before, straysBefore, fresh)) {
      const isMeant = added.length > 0 && !isSlip(entry, entries[step + 1]);
      const made = joinMarks(marksOfCodes(puzzle, added), fresh);
      const tried = joinMarks(withoutMarks(withoutMarks(marks, strays), made), made);
      const judged = examiner.judgeMove(tried);
      strays = examiner.straysIn(marks);
      const stop = isMeant && stopAt({ step: step + 1, entry, marks: tried }, judged);
      if (stop && progress.beforeTrial) onTrial.push({ fresh, stop });
      else if (stop) yield stop;
    }
    if (action === 'end-trial')
      for (const { fresh, stop } of onTrial.splice(0))
        if (isBlank(withoutMarks(fresh, marks))) yield stop;
  }
}

function stopAt(at: Pick<Stop, 'step' | 'entry' | 'marks'>, judged?: Judged): Stop | undefined {
  if (!judged?.judgement.certain) return { ...at, type: 'unsettled' };
  const wrong = marksFrom(judged.grid, judged.judgement.wrong);
  return isBlank(wrong) ? undefined : { ...at, type: 'wrong', wrong, judged };
}

function longPauseIn(entries: Entry[]): number {
  const waits = entries.map(({ tenths }) => tenths).sort((a, b) => a - b);
  return Math.max(LONG_PAUSE.tenths, LONG_PAUSE.times * (waits[(waits.length - 1) >> 1] ?? 0));
}

const isHelp = (entry: Entry | undefined) =>
  ['hint', 'hinted', 'answer'].includes(entry?.action ?? '');

/** A transient entry with no marks only moves the clock on, and is not a move. */
const isOwnMove = (entry: Entry) =>
  !isHelp(entry) && (entry.action !== 'transient' || entry.added.length + entry.removed.length > 0);

const isSlip = ({ added }: Entry, next: Entry | undefined) =>
  (next?.action === 'more' || next?.action === 'transient') &&
  next.tenths < SLIP_TENTHS &&
  added.every((code) => next.removed.includes(code));

/** Whether new stray marks only carry on a line that had strayed already. */
function goesOnFrom(puzzle: Puzzle, before: Marks, straysBefore: Marks, fresh: Marks): boolean {
  const drawing = new Drawing(puzzle, before.lines);
  return [...fresh.lines, ...fresh.crosses]
    .flat()
    .some((cell) =>
      drawing.links[cell]!.some((first) =>
        edgesOfPath(drawing.follow(cell, first)).some((edge) => hasEdge(straysBefore.lines, edge)),
      ),
    );
}
