import type { KindName, Puzzle, PuzzleOf } from '../../engine/doors/kinds';
import { numberlinkView } from './numberlink/view';
import { pearlView } from './pearl/view';
import type { KindView } from './view';
import { zipView } from './zip/view';

const VIEWS: { [Name in KindName]: KindView<PuzzleOf<Name>> } = {
  numberlink: numberlinkView,
  pearl: pearlView,
  zip: zipView,
};

export const viewOf = ({ kind }: { kind: KindName }): KindView<Puzzle> => VIEWS[kind];
