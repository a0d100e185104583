import { render } from 'solid-js/web';
import { createPopupModel, loadPopup } from '../../components/popup/model';
import { Popup } from '../../components/popup/popup';
import { popupHost } from '../../platform/extension/hosts';
import '../../components/styles.css';
import '../../components/popup/popup.css';

const isInTab = location.search === '?tab';
document.body.classList.toggle('in-tab', isInTab);
const host = await popupHost();
const loaded = await loadPopup(host);
render(() => {
  const model = createPopupModel(host, loaded, isInTab);
  return <Popup model={model} />;
}, document.body);
