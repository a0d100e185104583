import { Show } from 'solid-js';
import { messageOf } from '../../engine/doors/core';
import {
  EDITION,
  formatCaption,
  formatCode,
  formatLink,
  formatPuzzle,
  formatPuzzLink,
  type Game,
} from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { formatResult } from '../app-state/results';
import { saveImage, SavePicture, type ImageFormat } from '../export/image-file';
import { noteHelp } from '../help/helped';
import { isFinished } from '../library-state/games';
import { createProblem } from '../state/problem';
import { Problem } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icons';
import type { Result } from './result';

export function ShareDialog(props: { game: Game; result: Result; onClose: () => void }) {
  const app = useApp();
  const problem = createProblem();
  const puzzle = () => props.game.puzzle;

  const result = () =>
    formatResult(
      props.game,
      props.result.facts().map(([, text]) => text),
      app.site(),
    );
  const link = () => app.site() && formatLink(app.site()!, puzzle());

  async function send(data: ShareData) {
    try {
      await navigator.share(data);
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError')
        problem.report(`It could not be sent: ${messageOf(error)}`);
    }
  }
  function sendable(): ShareData | undefined {
    if (!navigator.share) return undefined;
    return isFinished(props.game) ? { text: result() } : link() ? { url: link() } : undefined;
  }

  async function save(format: ImageFormat, isAnswer: boolean) {
    const saved = puzzle();
    const [solution] = isAnswer ? (await app.host.ask('solve', { puzzle: saved })).solutions : [];
    if (solution) await noteHelp(app.host, saved);
    await saveImage({ puzzle: saved, solution }, format, isAnswer);
  }

  return (
    <Dialog title="Share" onClose={props.onClose}>
      <Show when={isFinished(props.game)}>
        <p class="note verbatim">{result()}</p>
      </Show>
      <div class="row wraps pairs">
        <Show when={sendable()}>
          {(data) => (
            <button type="button" class="grow primary" onClick={() => send(data())}>
              <Icon name="share" />
              Send…
            </button>
          )}
        </Show>
        <Show when={isFinished(props.game)}>
          <CopyButton label="Copy result" primary={!sendable()} text={result} />
        </Show>
        <Show when={link() ?? formatPuzzLink(puzzle())}>
          {(address) => <CopyButton label="Copy link" text={address} />}
        </Show>
        <CopyButton label="Copy code" text={() => formatCode(puzzle())} />
        <CopyButton label="Copy puzzle" text={() => formatPuzzle(puzzle())} />
        <button type="button" class="grow" onClick={() => [app.print(props.game), props.onClose()]}>
          <Icon name="print" />
          Print
        </button>
      </div>
      <details>
        <summary>Other formats</summary>
        <div class="stack">
          <SavePicture
            title="Saves the answer. That counts as help"
            onSave={(format, isAnswer) => save(format, isAnswer).catch(problem.report)}
          />
          <Show when={link() && formatPuzzLink(puzzle())}>
            {(address) => (
              <div class="row">
                <CopyButton label="Copy for puzz.link" text={address} />
              </div>
            )}
          </Show>
          <Show when={props.game.options}>
            <p class="small verbatim caption">{formatCaption(props.game)}</p>
          </Show>
          <Show when={props.game.options?.edition === EDITION}>
            <div class="row">
              <CopyButton label="Copy caption" text={() => formatCaption(props.game)} />
            </div>
          </Show>
        </div>
      </details>
      <Problem message={problem.message()} />
    </Dialog>
  );
}
