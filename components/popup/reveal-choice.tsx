import { REVEALS } from '../solution/model';
import { Segments } from '../ui/controls';
import type { PopupModel } from './model';

export function RevealChoice(props: { model: PopupModel }) {
  return (
    <Segments
      label="Show"
      options={REVEALS}
      value={props.model.settings().reveal}
      onChange={(reveal) => props.model.changeSettings({ reveal })}
    />
  );
}
