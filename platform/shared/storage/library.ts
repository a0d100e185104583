import { dequal } from 'dequal';
import type { Game, LoggedGame } from '../../../engine/doors/kinds';
import type { Area, Items } from './area';
import { baseIdOf, chunkKey, gameKey, openChunk, openGame, wrap } from './game-format';

/** A move rewrites one chunk, so this bounds its cost. */
const CHUNK_LENGTH = 1000;

/**
 * Every game, held in memory and kept in step with storage. Each window adds to a log on chunks of
 * its own, so no write needs a read or a lock, and none can overwrite another window's moves.
 */
export class Library {
  private readonly byId = new Map<string, Game>();
  /** By game, then by key. */
  private readonly chunks = new Map<string, Map<string, string>>();
  private readonly listeners = new Set<() => void>();
  private readonly writer = crypto.randomUUID().slice(0, 6);
  /** What a failed write left over, to go with the next. */
  private readonly unsaved = new Set<string>();
  /** The games with an item that is damaged or from a newer version. Those items are left as they are. */
  readonly unreadable = new Set<string>();

  constructor(private readonly area: Area) {}

  async load() {
    this.area.watch((items) => this.take(items));
    this.take(await this.area.get(null));
  }

  games = () => [...this.byId.values()];
  find = (id: string) => this.byId.get(id);
  hasUnsaved = () => this.unsaved.size > 0;
  fullness = () => this.area.fullness();

  logOf(id: string): string {
    const chunks = this.chunksOf(id);
    return [...chunks.keys()]
      .sort()
      .map((key) => chunks.get(key))
      .join('');
  }

  watch(onChange: () => void) {
    this.listeners.add(onChange);
    return () => void this.listeners.delete(onChange);
  }

  /** Saves a game and any new entries of its log, in one write. Both show at once, even if that fails. */
  async save(game: Game, entries = '') {
    const changedAt = Math.max(Date.now(), (this.find(game.id)?.changedAt ?? 0) + 1);
    this.byId.set(game.id, { ...game, changedAt });
    this.unsaved.add(gameKey(game.id));
    if (entries) {
      const chunks = this.chunksOf(game.id);
      const last = [...chunks.keys()].sort().at(-1);
      const hasRoom = last?.endsWith(this.writer) && chunks.get(last)!.length < CHUNK_LENGTH;
      const key = hasRoom ? last! : chunkKey(game.id, this.logOf(game.id).length, this.writer);
      chunks.set(key, (chunks.get(key) ?? '') + entries);
      this.unsaved.add(key);
    }
    const written = this.flush();
    this.notify();
    await written;
  }

  async remove(id: string) {
    const keys = [gameKey(id), ...this.chunksOf(id).keys()];
    this.byId.delete(id);
    this.chunks.delete(id);
    for (const key of keys) this.unsaved.delete(key);
    const removed = this.area.remove(keys);
    this.notify();
    await removed;
    if (this.unsaved.size > 0) await this.flush();
  }

  /**
   * Adds whatever these have that the library lacks, and gives how many games that changed. A game
   * that went two ways is kept both ways. If the write fails, nothing changes.
   */
  async merge(incoming: LoggedGame[]): Promise<number> {
    const items: Items = {};
    const staged = new Map<string, LoggedGame>();
    for (const logged of incoming) {
      const { game, log } = logged;
      const id = this.placeFor(baseIdOf(game.id), logged, staged);
      if (id === undefined) continue;
      staged.set(id, logged);
      Object.assign(items, this.itemsToAdd({ ...game, id }, log));
    }
    await this.area.set(items);
    this.take(items);
    return staged.size;
  }

  /** The ID to store a log under, unless it is stored already. One that differs from the stored log, or is of another puzzle, gets “+” added. */
  private placeFor(base: string, { game, log }: LoggedGame, staged: Map<string, LoggedGame>) {
    for (let id = base; ; id += '+') {
      const [own, ownLog] = [
        staged.get(id)?.game ?? this.find(id),
        staged.get(id)?.log ?? this.logOf(id),
      ];
      if (this.unreadable.has(id) || (own && !dequal(own.puzzle, game.puzzle))) continue;
      if (own && ownLog.startsWith(log)) return undefined;
      if (!staged.has(id) && log.startsWith(ownLog)) return id;
    }
  }

  private itemsToAdd(game: Game, log: string): Items {
    const own = this.find(game.id);
    const merged = own && {
      ...game,
      helped: game.helped || own.helped,
      isReplay: game.isReplay || own.isReplay,
      openedAt: own.openedAt,
      changedAt: Math.max(game.changedAt, own.changedAt + 1),
    };
    // The overlay reads only a log's first chunk.
    const kept = game.isFromPage ? 0 : this.logOf(game.id).length;
    return {
      [gameKey(game.id)]: wrap(merged ?? game),
      [chunkKey(game.id, kept)]: wrap(log.slice(kept)),
    };
  }

  private async flush() {
    const keys = [...this.unsaved];
    this.unsaved.clear();
    const valueAt = (key: string) => this.chunksOf(idIn(key)).get(key) ?? this.find(idIn(key))!;
    try {
      await this.area.set(Object.fromEntries(keys.map((key) => [key, wrap(valueAt(key))])));
    } catch (error) {
      for (const key of keys) if (this.find(idIn(key))) this.unsaved.add(key);
      throw error;
    }
  }

  /** Our own writes are reported too, sometimes late, so only what is newer is taken. */
  private take(items: Items) {
    let isChanged = false;
    for (const [key, item] of Object.entries(items)) {
      if (key.startsWith('game/')) isChanged = this.takeGame(idIn(key), item) || isChanged;
      if (key.startsWith('log/')) isChanged = this.takeChunk(key, item) || isChanged;
    }
    if (isChanged) this.notify();
  }

  private takeGame(id: string, item: unknown): boolean {
    if (item === undefined) return this.byId.delete(id);
    const game = openGame(item);
    if (game?.id !== id) this.unreadable.add(id);
    if (game?.id !== id || game.changedAt <= (this.find(id)?.changedAt ?? -1)) return false;
    this.byId.set(id, game);
    return true;
  }

  private takeChunk(key: string, item: unknown): boolean {
    const chunks = this.chunksOf(idIn(key));
    if (item === undefined) return chunks.delete(key);
    const text = openChunk(item);
    if (text === undefined) this.unreadable.add(idIn(key));
    if (text === undefined || text.length <= (chunks.get(key)?.length ?? -1)) return false;
    chunks.set(key, text);
    return true;
  }

  private chunksOf(id: string) {
    if (!this.chunks.has(id)) this.chunks.set(id, new Map());
    return this.chunks.get(id)!;
  }

  private notify() {
    this.listeners.forEach((listener) => listener());
  }
}

const idIn = (key: string) => key.split('/')[1]!;
