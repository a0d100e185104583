import { counted } from '../../engine/doors/core';
import { hintedIn, type LoggedGame } from '../../engine/doors/kinds';

/** In how many games a technique was found unaided, hinted at, and behind a wrong turn. */
export interface Tally {
  found: number;
  hinted: number;
  missed: number;
}

export function tallyOf(technique: string, games: LoggedGame[]): Tally {
  const count = (codesIn: (logged: LoggedGame) => string[] | undefined) =>
    games.filter((logged) => codesIn(logged)?.includes(technique)).length;
  return {
    found: count(({ game }) => game.skills?.found),
    hinted: count(({ log }) => hintedIn(log)),
    missed: count(({ game }) => game.skills?.missed),
  };
}

const troubleOf = ({ found, hinted, missed }: Tally) => 2 * (hinted + missed) - found;

/** One hint, or one wrong turn, says too little to name a weakness. */
const FEWEST_SLIPS = 2;

const slipsOf = (technique: string, games: LoggedGame[]) =>
  games.flatMap(({ log }) => hintedIn(log)).filter((code) => code === technique).length +
  tallyOf(technique, games).missed;

/** `techniques` are easiest first, and of equals the easiest is taken. */
export const weakestOf = (techniques: string[], games: LoggedGame[]): string | undefined =>
  techniques
    .filter((code) => slipsOf(code, games) >= FEWEST_SLIPS)
    .map((code) => ({ code, trouble: troubleOf(tallyOf(code, games)) }))
    .filter(({ trouble }) => trouble > 0)
    .sort((a, b) => b.trouble - a.trouble)[0]?.code;

/** The one thing most worth saying of a tally. */
export function formatTally({ found, hinted, missed }: Tally): string | undefined {
  if (missed > 0 && missed >= found) return `Missed in ${counted(missed, 'game')}`;
  if (hinted > 0 && hinted >= found) return `Hinted in ${counted(hinted, 'game')}`;
  return found > 0 ? `Found in ${counted(found, 'game')}` : undefined;
}
