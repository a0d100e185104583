/** What a page's address says of the puzzle on it. The puzzle itself may be stale, but its genre is not. */

const OUR_GENRES = /mashu|masyu|pearl|numlin|numberlink|arukone/i;

/** The genre in a puzz.link address, if it is not one of ours. */
export function otherGenre(): string | undefined {
  const genre = /^\?([a-z]+)(?:_edit)?\/(?:[a-z]+\/)?\d{1,2}\/\d{1,2}\//.exec(location.search)?.[1];
  return genre && !OUR_GENRES.test(genre) ? genre : undefined;
}
