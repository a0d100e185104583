import { render } from 'solid-js/web';
import { Welcome } from '../../components/welcome/welcome';
import { extensionHost } from '../../platform/extension/hosts';
import '../../components/styles.css';
import '../../components/welcome/welcome.css';

const settings = await extensionHost.stores.settings.load();
render(() => <Welcome host={extensionHost} settings={settings} />, document.body);
