import { directionOf, range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { DIRECTIONS, SIDES } from '../../../search/grid';
import { alternate, borderAlong, walkBorder } from '../../../techniques/border';
import { Position } from '../../../techniques/position';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';
import { Areas, cellsOfNumbers } from './areas';
import { Routes } from './routes';

type Legs = { legs: number[] };

const nameLegs = (legs: number[]) => legs.map((leg) => `${leg} to ${leg + 1}`).join(' and from ');

const say = defineReasons({
  'no-room/cell': ({ legs }: Legs) =>
    `send the line through the lit cell twice. The routes from ${nameLegs(legs)}, shown dashed, have no way round it`,
  'no-room/cross': ({ legs, order }: Legs & { order: number[] }) =>
    `make the routes from ${nameLegs(legs)} cross, as the dashed ones do. Both need the shaded area, and round its outline their ends alternate: ${order.join(', ')}`,
  'no-room/meet': ({ legs: [first, second] }: Legs) =>
    `leave no room for two routes. The dashed one, from ${first} to ${first! + 1}, shuts the ${second} in the shaded cells, away from the ${second! + 1}. So does any other that you try`,
});

/** A leg with its shortest route, and the cells of that between its ends. */
interface Leg {
  leg: number;
  route: Cell[];
  inner: Set<Cell>;
}

type Telling = Omit<Breach, 'uses'>;

/** Tells that the routes must cross, if one border of one area holds all their ends, by turns. */
function tellCrossing(
  position: Position<ZipPuzzle>,
  areas: Areas,
  pair: Leg[],
): Telling | undefined {
  const legs = pair.map(({ leg }) => leg);
  const [area, ...others] = areas.list.filter((each) =>
    legs.some((leg) => each.legs.includes(leg)),
  );
  if (!area || others.length > 0) return undefined;
  const [first, second] = legs.map((leg) => [leg, leg + 1]) as [number[], number[]];
  const isOwn = (end: Cell) => [...first, ...second].includes(areas.owners[end]!);
  const [end, entry] = pair[0]!.route as [Cell, Cell];
  const side = DIRECTIONS.indexOf(directionOf([entry, end]));
  const { sides, ends } = walkBorder(position, areas.owners, entry * SIDES + side);
  const met = ends.filter(isOwn).map((each) => areas.owners[each]!);
  const order = [...new Set(met)];
  if (
    met.length < area.ends.filter(isOwn).length ||
    order.length < 4 ||
    !alternate(met, first, second)
  )
    return undefined;
  return {
    reason: say('no-room/cross', { legs, order }),
    routes: pair.map(({ route }) => route),
    area: area.cells,
    border: borderAlong(sides),
  };
}

/** The plainest way to show that two legs do not both fit. */
function tell(
  position: Position<ZipPuzzle>,
  areas: Areas,
  routes: Routes,
  pair: [Leg, Leg],
): Telling {
  const legs = pair.map(({ leg }) => leg);
  const shared = [...pair[0].inner].filter((cell) => pair[1].inner.has(cell));
  const needed = shared.find((cell) => legs.every((leg) => !routes.shortest(leg, new Set([cell]))));
  if (needed !== undefined)
    return {
      reason: say('no-room/cell', { legs, cells: [needed] }),
      routes: pair.map(({ route }) => route),
    };
  // The shorter route has fewer others like it for the player to try.
  const [shorter, longer] = pair.toSorted((a, b) => a.route.length - b.route.length) as [Leg, Leg];
  return (
    tellCrossing(position, areas, pair) ?? {
      reason: say('no-room/meet', { legs: [shorter.leg, longer.leg] }),
      routes: [shorter.route],
      area: routes.reachOf(longer.leg, shorter.inner),
    }
  );
}

function breachOf(
  position: Position<ZipPuzzle>,
  areas: Areas,
  routes: Routes,
  pair: [Leg, Leg],
): Breach {
  const legs = pair.map(({ leg }) => leg);
  return {
    ...tell(position, areas, routes, pair),
    uses: legs.flatMap((leg) => {
      const { room, blockers } = areas.roomOf(leg);
      return [
        ...room.flatMap((cell) => position.marksAround(cell)),
        ...areas.linesBehind([...cellsOfNumbers(position, [leg]), ...blockers]),
      ];
    }),
    labels: pair
      .flatMap(({ route }) => [route[0]!, route.at(-1)!])
      .filter((end) => !position.clues[end])
      .map((end) => [end, areas.owners[end]!]),
    named: cellsOfNumbers(position, [...new Set(legs.flatMap((leg) => [leg, leg + 1]))]),
  };
}

/** Finds two legs that each have a route, but not both at once. */
function breach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const routes = new Routes(position, areas);
  const legs = range(position.puzzle.numbers.length).flatMap((leg): Leg[] => {
    const route = leg > 0 && !areas.isDone[leg] && routes.shortest(leg);
    return route ? [{ leg, route, inner: new Set(route.slice(1, -1)) }] : [];
  });
  const leavesRoom = (one: Leg, other: Leg) =>
    !other.route.some((cell) => one.inner.has(cell)) || routes.shortest(other.leg, one.inner);
  for (const [index, first] of legs.entries())
    for (const second of legs.slice(index + 1)) {
      if (leavesRoom(first, second) || leavesRoom(second, first)) continue;
      if (!routes.fitTogether(first.leg, second.leg))
        return breachOf(position, areas, routes, [first, second]);
    }
  return undefined;
}

const smallBoard = (numbers: Cell[], paths: Cell[][]) => ({
  puzzle: { kind: 'zip' as const, rows: 5, cols: 5, numbers, walls: [] },
  marks: drawn(paths),
});

export const roomForBoth: Technique<ZipPuzzle> = {
  code: 'no-room',
  name: 'Room for both',
  lesson:
    'The line from the 1 to the 2 cannot share a cell with the line from the 5 to the 6, nor can any two such stretches. So picture both routes. If they need the same gap, or would have to cross, the move that forced that is wrong.',
  example: smallBoard(
    [4, 18, 16, 11, 6, 13, 10],
    [
      [1, 0, 5],
      [15, 20, 21],
      [19, 24, 23],
      [17, 18],
    ],
  ),
  exercises: [
    smallBoard(
      [24, 13, 16, 0, 4, 14],
      [
        [1, 0, 5],
        [3, 4, 9],
        [15, 20, 21],
        [18, 19],
      ],
    ),
    smallBoard(
      [0, 16, 24, 7, 6, 12],
      [
        [1, 2],
        [3, 4, 9],
        [5, 10],
        [15, 20, 21],
        [19, 24, 23],
      ],
    ),
    smallBoard(
      [18, 6, 20, 8, 7, 12],
      [
        [1, 0, 5],
        [3, 4, 9],
        [6, 11],
        [15, 20, 21],
        [19, 24, 23],
      ],
    ),
  ],
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
