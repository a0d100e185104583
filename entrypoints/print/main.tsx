import { render } from 'solid-js/web';
import { createPrintModel, loadPrinting } from '../../components/print/model';
import { PrintPage } from '../../components/print/print-page';
import { printHost } from '../../platform/extension/hosts';
import '../../components/styles.css';
import '../../components/print/print-page.css';
import '../../components/print/sheets.css';

const host = await printHost();
const loaded = await loadPrinting(host);
addEventListener('hashchange', () => location.reload());
render(() => {
  const request = host.request ?? { choice: loaded.choices[loaded.kind], seed: '' };
  const model = createPrintModel(host, loaded, request);
  if (host.isLinkDamaged)
    model.problem.report('That link is damaged or cut short, so this is a new booklet.');
  return <PrintPage model={model} />;
}, document.body);
