import { render } from 'solid-js/web';
import '../../components/styles/index.css';
import { editorStore, settingsStore } from '../../platform/stores';
import { activeTab, linkToPage } from '../../platform/tabs';
import { Popup } from './popup';
import './popup.css';

const tab = await activeTab();
const [page, settings, history] = await Promise.all([
  linkToPage(tab),
  settingsStore.load(),
  editorStore.load(),
]);
render(() => <Popup start={{ tab, page, settings, history }} />, document.body);
