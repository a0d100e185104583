import { render } from 'solid-js/web';
import '../../components/styles/index.css';
import { createPopupModel, loadPopup } from './model';
import { Popup } from './popup';
import './popup.css';

const loaded = await loadPopup();
render(() => {
  const model = createPopupModel(loaded);
  return <Popup model={model} />;
}, document.body);
