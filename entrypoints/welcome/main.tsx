import { render } from 'solid-js/web';
import { Welcome } from '../../components/welcome/welcome';
import { welcomeHost } from '../../platform/extension/hosts';
import '../../components/welcome/welcome.css';

const settings = await welcomeHost.stores.settings.load();
render(() => <Welcome host={welcomeHost} settings={settings} />, document.body);
