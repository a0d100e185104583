import { mountPrinting } from '../../components/print/mount';
import { printHost } from '../../platform/extension/hosts';
import { printing } from '../../platform/shared/printing';

await mountPrinting({ ...(await printHost()), ...printing });
