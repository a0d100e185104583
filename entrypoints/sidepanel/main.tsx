import { render } from 'solid-js/web';
import { createPanelModel, loadPanel } from '../../components/panel-state/model';
import { Panel } from '../../components/panel/panel';
import { panelHost } from '../../platform/extension/hosts';
import '../../components/styles.css';
import '../../components/panel/panel.css';
import '../../components/panel/wide.css';
import '../../components/library/library.css';
import '../../components/review/review.css';
import '../../components/learn/learn.css';

const host = await panelHost();
const loaded = await loadPanel(host);
render(() => {
  const model = createPanelModel(host, loaded);
  return <Panel model={model} />;
}, document.body);
