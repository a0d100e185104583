import { createSignal } from 'solid-js';
import { counted, messageOf } from '../../engine/doors/core';
import { useApp } from '../app-state/context';
import { FileInput } from '../ui/controls';
import { download } from '../ui/files';
import { mergeBestTimes, secondTriesAmong } from './merging';

export function BackupButtons() {
  const { host, games, problem, bestTimes, learnt, solvedDays } = useApp();
  const [outcome, setOutcome] = createSignal('');
  let note!: HTMLParagraphElement;

  function save() {
    const text = host.formatBackup({
      // Which game is open is left out, so that restoring does not switch games.
      games: games
        .started()
        .map((game) => ({ game: { ...game, openedAt: undefined }, log: games.logOf(game.id) })),
      bestTimes: bestTimes(),
      learnt: learnt(),
      solvedDays: solvedDays(),
    });
    download(new Blob([text], { type: 'application/json' }), 'throughline-library.json');
  }

  async function restore(file: File) {
    const backup = await host.parseBackup(file);
    const secondTries = secondTriesAmong(
      games.all(),
      backup.games.map(({ game }) => game),
    );
    const count = await host.library.merge(backup.games);
    for (const { id } of secondTries) games.change(id, { isReplay: true });
    setOutcome(`${counted(count, 'game')} restored. ${backup.games.length - count} already here.`);
    // The new rows have pushed it down the page.
    note.scrollIntoView({ block: 'center' });
    // A time of 0 could never be beaten.
    const times = Object.fromEntries(
      Object.entries(backup.bestTimes).filter(([, time]) => time > 0),
    );
    await host.stores.bestTimes.update((own) =>
      mergeBestTimes([own, times], secondTries, games.all()),
    );
    await host.stores.learnt.update((own) => [...new Set([...own, ...backup.learnt])]);
    await host.stores.solvedDays.update((own) => [...new Set([...own, ...backup.solvedDays])]);
  }

  function reportFailure(error: unknown) {
    problem.report(
      `${outcome() ? 'Best times and lessons were not' : 'Nothing was'} restored. ${messageOf(error)}`,
    );
  }

  function onChoose(file: File) {
    problem.clear();
    setOutcome('');
    restore(file).catch(reportFailure);
  }

  return (
    <section class="stack backup" aria-label="Backup">
      <div class="row">
        <button type="button" class="grow" onClick={save}>
          Save to a file
        </button>
        <label class="button grow">
          Restore from a file
          <FileInput accept=".json,application/json" onFile={onChoose} />
        </label>
      </div>
      <p class="small" aria-live="polite" ref={note}>
        {outcome() || 'Restoring adds to the games here, and removes none.'}
      </p>
    </section>
  );
}
