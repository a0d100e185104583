import { render } from 'solid-js/web';
import { createPanelModel, loadPanel } from '../../components/practice/model';
import { Panel } from '../../components/practice/panel';
import { extensionHost } from '../../platform/host';
import '../../components/ui/styles/index.css';
import '../../components/practice/panel.css';

const loaded = await loadPanel(extensionHost);
render(() => {
  const model = createPanelModel(extensionHost, loaded);
  return <Panel model={model} />;
}, document.body);
