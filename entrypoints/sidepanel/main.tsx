import { render } from 'solid-js/web';
import { createPanelModel, loadPanel } from './model';
import { Panel } from './panel';
import '../../components/styles/index.css';
import './panel.css';

const loaded = await loadPanel();
render(() => {
  const model = createPanelModel(loaded);
  return <Panel model={model} />;
}, document.body);
