/** Whether a key is new to a set, which then has it. */
export const isNew = (seen: Set<string>, key: string) => seen.size < seen.add(key).size;

/** Gives each item's result in the items' order, with up to `ahead` more under way. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
  ahead: number,
) {
  const underWay: Promise<Result>[] = [];
  for (const item of items) {
    underWay.push(work(item));
    // The caller may stop before it waits for this one.
    underWay.at(-1)!.catch(() => {});
    if (underWay.length > ahead) yield await underWay.shift()!;
  }
  for (const result of underWay) yield await result;
}
