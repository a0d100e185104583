import { render } from 'solid-js/web';
import { Welcome } from '../../components/welcome/welcome';
import { extensionHost } from '../../platform/host';
import '../../components/ui/styles/index.css';
import '../../components/welcome/welcome.css';

render(() => <Welcome host={extensionHost} />, document.body);
