import { render } from 'solid-js/web';
import { PrintPage } from '../../components/print/print-page';
import { extensionHost } from '../../platform/host';
import { parsePrintLink } from '../../platform/print-link';
import '../../components/ui/styles/index.css';
import '../../components/print/print.css';

const { choices, kind } = await extensionHost.stores.preferences.load();
const request = parsePrintLink(location.hash) ?? { choice: choices[kind], seed: '' };
render(() => <PrintPage host={extensionHost} request={request} choices={choices} />, document.body);
