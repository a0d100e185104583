import { kindOf, nameOf, type Game } from '../../engine/doors/kinds';
import { dailyDayOf, formatDay, type Day } from './days';
import { isFinished } from './games';

/** Such as “Pearl 10 × 10, hard”. */
export function sizeAndLevelOf(game: Game): string {
  // Someone who is stuck on another maker's level gains nothing from hearing that it is easy.
  const isLevelTold = game.options || kindOf(game.puzzle).playerPath || isFinished(game);
  return [nameOf(game.puzzle), isLevelTold && game.difficulty].filter(Boolean).join(', ');
}

/** What a game is called. Without `today`, it is a name that holds on any day. */
export function titleOf(game: Game, today?: Day): string {
  const [day, { name }] = [dailyDayOf(game), kindOf(game.puzzle)];
  if (!day) return sizeAndLevelOf(game);
  return day === today ? `Today’s ${name}` : `${name} of ${formatDay(day)}`;
}
