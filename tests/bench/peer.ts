import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findOnPath } from '../../scripts/find-browser.mjs';
import { timed } from './measure';

const PEER_PUZZLES = 60;

export const peer = findOnPath(['sgt-pearl']) ?? ['/usr/games/sgt-pearl'].find(existsSync);

export const askPeer = (count, id) =>
  execFileSync(peer, ['--generate', String(count), id], { encoding: 'utf8' }).trim();

/** The unit of the aims: the mean time that Tatham's Pearl takes to make a tricky 10x10. */
export function measureUnit() {
  if (!peer) return { ms: NaN, cpuMs: NaN };
  // The last line of the shell's `times` is the processor time of its children.
  const script = `"$0" --generate ${PEER_PUZZLES} '10x10dt#1' > /dev/null; times`;
  const { result, ms } = timed(() =>
    execFileSync('sh', ['-c', script, peer], { encoding: 'utf8' }),
  );
  const [, minutes, seconds] = /\n(\d+)m([\d.]+)s/.exec(result);
  return { ms: ms / PEER_PUZZLES, cpuMs: (1000 * (60 * minutes + Number(seconds))) / PEER_PUZZLES };
}
