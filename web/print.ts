import { mountPrinting } from '../components/print/mount';
import { printing } from '../platform/shared/printing';
import { webPrintHost } from '../platform/web/hosts';
import { spawn } from './spawn';

await mountPrinting({ ...(await webPrintHost(spawn)), ...printing });
