import { dequal } from 'dequal';
import { createSignal, onCleanup } from 'solid-js';
import { optionsOfTheDay, type Game, type KindName } from '../../engine/doors/kinds';

/** A date where the user is, as `YYYY-MM-DD`. Days sort as text. */
export type Day = string;

export function dayOf(time: number | Date): Day {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** At noon, which no change of the clocks moves to another day. */
export const dateOf = (day: Day) => new Date(`${day}T12:00`);

export const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayOf(dateOf(text)) === text;

export function addDays(day: Day, count: number): Day {
  const date = dateOf(day);
  return dayOf(date.setDate(date.getDate() + count));
}

export const formatDay = (day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }) =>
  dateOf(day).toLocaleDateString('en-GB', parts);

/** One timer set for midnight would miss it if the computer slept, or changed its time zone. */
const POLL_MS = 1000;

export function createToday() {
  const [today, setToday] = createSignal(dayOf(Date.now()));
  const timer = setInterval(() => setToday(dayOf(Date.now())), POLL_MS);
  onCleanup(() => clearInterval(timer));
  return today;
}

export const dailyOptions = (kind: KindName, day: Day) =>
  optionsOfTheDay(kind, ...(day.split('-').map(Number) as [number, number, number]));

/** The day whose puzzle a game is of, if any. It stays that day's when the generators' edition moves on. */
export function dailyDayOf({ options }: Pick<Game, 'options'>): Day | undefined {
  if (!options || !isDay(options.seed)) return undefined;
  const daily = { ...dailyOptions(options.kind, options.seed), edition: options.edition };
  return dequal(options, daily) ? options.seed : undefined;
}

/** How many days in a row are among `solvedDays`. It is not broken until today is over. */
export function streakOf(solvedDays: Set<Day>, today: Day): number {
  let [count, day] = [0, solvedDays.has(today) ? today : addDays(today, -1)];
  for (; solvedDays.has(day); day = addDays(day, -1)) count++;
  return count;
}
