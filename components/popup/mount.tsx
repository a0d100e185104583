import { render } from 'solid-js/web';
import { createPopupModel, loadPopup, type PopupHost } from './model';
import type { Opening } from './opening';
import { Popup } from './popup';
import '../ui/styles/index.css';
import './popup.css';

export async function mountPopup(host: PopupHost, opening: Opening, isInTab: boolean) {
  document.body.classList.toggle('in-tab', isInTab);
  const loaded = await loadPopup(host);
  render(() => {
    const model = createPopupModel(host, loaded, opening, isInTab);
    return <Popup model={model} />;
  }, document.body);
}
