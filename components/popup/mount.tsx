import { render } from 'solid-js/web';
import { createPopupModel, loadPopup, type PopupHost } from './model';
import type { Opening } from './opening';
import { Popup } from './popup';

export async function mountPopup(host: PopupHost, opening: Opening, isInTab: boolean) {
  const loaded = await loadPopup(host);
  render(() => {
    const model = createPopupModel(host, loaded, opening, isInTab);
    return <Popup model={model} />;
  }, document.body);
}
