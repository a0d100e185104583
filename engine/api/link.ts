import type { Puzzle } from '../kinds/light';
import { formatCode } from './code';

/** Opens a puzzle in the web app at `site`. The code comes after the `#`, which a browser sends to no server. */
export const formatLink = (site: string, puzzle: Puzzle) => `${site}#/play/${formatCode(puzzle)}`;

const ADDRESS =
  /^(?:(https?):\/\/)?(localhost|[\p{L}\d-]+(?:\.[\p{L}\d-]+)+)(:\d+)?(\/[^\s?#]*)?(?:[?#]\S*)?$/iu;

/** The web app's address as its links begin, if the text is an address on the web. */
export function parseSite(text = ''): string | undefined {
  const [, given, host, port = '', path = '/'] = ADDRESS.exec(text.trim()) ?? [];
  const scheme = given ?? (host?.toLowerCase() === 'localhost' ? 'http' : 'https');
  // The app's files are found relative to its folder.
  return (
    host &&
    `${scheme}://${host}`.toLowerCase() +
      port +
      path.replace(/index\.html$/, '').replace(/\/?$/, '/')
  );
}
