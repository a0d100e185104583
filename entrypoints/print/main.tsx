import { render } from 'solid-js/web';
import { preferencesStore } from '../../platform/practice-stores';
import { parsePrintLink } from '../../platform/print-link';
import { PrintPage } from './print-page';
import '../../components/styles/index.css';
import './print.css';

const { choices, kind } = await preferencesStore.load();
const request = parsePrintLink(location.hash) ?? { choice: choices[kind], seed: '' };
render(() => <PrintPage request={request} choices={choices} />, document.body);
