import { render } from 'solid-js/web';
import { loadApp } from '../../components/app-state/model';
import { Panel } from '../../components/app/panel';
import { panelHost } from '../../platform/extension/hosts';
import '../../components/app/styles.css';

const host = await panelHost();
const loaded = await loadApp(host);
render(() => <Panel host={host} loaded={loaded} />, document.body);
