/**
 * The peer for the Zip benchmark: the usual design, written for speed. It extends the path from
 * its head, tries the tightest cell first, and backs out of dead ends and pockets. It counts
 * solutions up to two, so it proves uniqueness as the engine does.
 */
export function countByExtending({ rows, cols, numbers, walls }) {
  const cellCount = rows * cols;
  const walled = new Set(walls.map(([a, b]) => Math.min(a, b) * cellCount + Math.max(a, b)));
  const links = new Int32Array(cellCount * 4);
  const linkCount = new Uint8Array(cellCount);
  const link = (a, b) => {
    if (walled.has(a * cellCount + b)) return;
    links[a * 4 + linkCount[a]++] = b;
    links[b * 4 + linkCount[b]++] = a;
  };
  for (let cell = 0; cell < cellCount; cell++) {
    if ((cell + 1) % cols) link(cell, cell + 1);
    if (cell + cols < cellCount) link(cell, cell + cols);
  }
  const numberAt = new Int32Array(cellCount);
  numbers.forEach((cell, index) => (numberAt[cell] = index + 1));
  const goal = numbers.at(-1);
  const visited = new Uint8Array(cellCount);
  const freeNeighbours = linkCount.slice();
  const floodedAt = new Int32Array(cellCount);
  const queue = new Int32Array(cellCount);
  let floods = 0;
  let solutions = 0;

  function isOnePiece(start, remaining) {
    let size = 0;
    queue[size++] = start;
    floodedAt[start] = ++floods;
    for (let next = 0; next < size; next++) {
      const cell = queue[next];
      for (let slot = cell * 4, end = slot + linkCount[cell]; slot < end; slot++) {
        const other = links[slot];
        if (visited[other] || floodedAt[other] === floods) continue;
        floodedAt[other] = floods;
        queue[size++] = other;
      }
    }
    return size === remaining;
  }

  function extend(head, wanted, remaining) {
    if (numberAt[head] && numberAt[head] !== wanted++) return;
    if (head === goal) {
      if (remaining === 0) solutions++;
      return;
    }
    const first = head * 4;
    const end = first + linkCount[head];
    visited[head] = 1;
    // A neighbour that would be left as a dead end must be entered now; two cannot both be.
    let forced = -1;
    let deadEnds = 0;
    let exits = 0;
    for (let slot = first; slot < end; slot++) {
      const other = links[slot];
      freeNeighbours[other]--;
      if (visited[other]) continue;
      exits++;
      if (freeNeighbours[other] >= (other === goal ? 1 : 2)) continue;
      forced = other;
      deadEnds++;
    }
    // Only a head with several free neighbours can have split the rest.
    if (deadEnds < 2 && (exits < 2 || isOnePiece(goal, remaining))) {
      if (deadEnds === 1) extend(forced, wanted, remaining - 1);
      for (let ways = 1; ways < 4 && deadEnds === 0; ways++) {
        for (let slot = first; slot < end && solutions < 2; slot++) {
          const other = links[slot];
          if (!visited[other] && freeNeighbours[other] === ways)
            extend(other, wanted, remaining - 1);
        }
      }
    }
    for (let slot = first; slot < end; slot++) freeNeighbours[links[slot]]++;
    visited[head] = 0;
  }

  extend(numbers[0], 1, cellCount - 1);
  return solutions;
}
