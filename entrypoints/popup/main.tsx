import { startOpening } from '../../components/popup/opening';
import { activeTab, connectToTab } from '../../platform/browser/tabs';
import { settingsStore } from '../../platform/storage/settings-store';
import { warmUp } from '../../platform/workers/client';

warmUp();
const active = await activeTab();
const tab = connectToTab(active);
const opening = startOpening({ tab, stores: { settings: settingsStore } });
// Each file loaded before the path is drawn delays it, so the popup's own views and styles wait.
await opening.quiet;
const [{ popupHost }, { mountPopup }] = await Promise.all([
  import('../../platform/host'),
  import('../../components/popup/mount'),
]);
await mountPopup(popupHost(active, tab), opening, location.search === '?tab');
