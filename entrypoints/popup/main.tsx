import { startOpening } from '../../components/popup/opening';
import { popupHost } from '../../platform/host';
import '../../components/ui/styles/index.css';
import '../../components/popup/popup.css';

const isInTab = location.search === '?tab';
document.body.classList.toggle('in-tab', isInTab);
const host = await popupHost();
const opening = startOpening(host);
await opening.quiet;
const { mountPopup } = await import('../../components/popup/mount');
await mountPopup(host, opening, isInTab);
