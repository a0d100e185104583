import { render } from 'solid-js/web';
import { createPopupModel, isInTab, loadPopup } from './model';
import { Popup } from './popup';
import '../../components/styles/index.css';
import './popup.css';

document.body.classList.toggle('in-tab', isInTab);
const loaded = await loadPopup();
render(() => {
  const model = createPopupModel(loaded);
  return <Popup model={model} />;
}, document.body);
