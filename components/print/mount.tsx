import { render } from 'solid-js/web';
import type { PrintRequest } from '../host/services';
import { createPrintModel, loadPrinting, type PrintHost } from './model';
import { PrintPage } from './print-page';
import './print-page.css';
import './preview.css';

/** Shows the print page. `request` is what its address asks for. */
export async function mountPrinting(
  host: PrintHost & { request?: PrintRequest; isLinkDamaged: boolean },
) {
  const loaded = await loadPrinting(host);
  addEventListener('hashchange', () => location.reload());
  render(() => {
    const request = host.request ?? { choice: loaded.choices[loaded.kind], seed: '' };
    const model = createPrintModel(host, loaded, request);
    if (host.isLinkDamaged)
      model.problem.report('That link is damaged or cut short, so this starts afresh.');
    return <PrintPage model={model} />;
  }, document.body);
}
