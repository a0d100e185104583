import { formatCode, formatPuzzle, type Puzzle } from '../../engine/doors/kinds';
import { CopyButton } from '../ui/copy-button';

/** Copies a puzzle as a picture in text, or as its code. */
export function CopyPuzzle(props: { label: string; puzzle: Puzzle }) {
  return (
    <>
      <CopyButton label={props.label} text={() => formatPuzzle(props.puzzle)} />
      <CopyButton label="Copy code" short="Code" text={() => formatCode(props.puzzle)} />
    </>
  );
}
