import { choiceFor, type KindName } from '../../engine/doors/kinds';
import type { PanelModel } from './model';

/** Starts a puzzle that needs a technique or, where none can be made, opens its lesson's positions. */
export function practise(model: PanelModel, kind: KindName, technique: string) {
  const choice = choiceFor(kind, technique);
  if (choice) model.generate(choice);
  else model.show({ name: 'lesson', technique });
}
