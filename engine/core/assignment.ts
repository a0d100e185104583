/** The column for each row of a square matrix that makes the total cost least, by the Hungarian method. */
export function cheapestAssignment(costs: number[][]): number[] {
  const size = costs.length;
  const rowPrice = new Array<number>(size).fill(0);
  // One column more than the matrix has, from which each row's search starts.
  const colPrice = new Array<number>(size + 1).fill(0);
  const rowIn = new Array<number>(size + 1).fill(-1);

  for (let newRow = 0; newRow < size; newRow++) {
    const slack = new Array<number>(size).fill(Infinity);
    const cameFrom = new Array<number>(size).fill(size);
    const visited = new Set<number>();
    let col = size;
    for (rowIn[size] = newRow; rowIn[col] !== -1;) {
      visited.add(col);
      const row = rowIn[col]!;
      let nearest = -1;
      for (let other = 0; other < size; other++) {
        if (visited.has(other)) continue;
        const reduced = costs[row]![other]! - rowPrice[row]! - colPrice[other]!;
        if (reduced < slack[other]!) [slack[other], cameFrom[other]] = [reduced, col];
        if (nearest === -1 || slack[other]! < slack[nearest]!) nearest = other;
      }
      const gap = slack[nearest]!;
      for (let other = 0; other <= size; other++) {
        if (!visited.has(other)) slack[other]! -= gap;
        else
          [rowPrice[rowIn[other]!], colPrice[other]] = [
            rowPrice[rowIn[other]!]! + gap,
            colPrice[other]! - gap,
          ];
      }
      col = nearest;
    }
    for (; col !== size; col = cameFrom[col]!) rowIn[col] = rowIn[cameFrom[col]!]!;
  }
  return costs.map((_, row) => rowIn.indexOf(row));
}
