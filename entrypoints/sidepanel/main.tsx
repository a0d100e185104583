import { render } from 'solid-js/web';
import '../../components/styles/index.css';
import { createPanelModel, loadPanel } from './model';
import { Panel } from './panel';
import './panel.css';

const loaded = await loadPanel();
render(() => {
  const model = createPanelModel(loaded);
  return <Panel model={model} />;
}, document.body);
