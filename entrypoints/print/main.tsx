import { render } from 'solid-js/web';
import { createPrintModel, loadPrinting } from '../../components/print/model';
import { PrintPage } from '../../components/print/print-page';
import { panelHost } from '../../platform/extension/hosts';
import { parsePrintLink } from '../../platform/shared/print-link';
import '../../components/styles.css';
import '../../components/print/print-page.css';
import '../../components/print/sheets.css';

const host = await panelHost();
const loaded = await loadPrinting(host);
const linked = parsePrintLink(location.hash);
const isDamaged = !linked && location.hash.length > 1;
addEventListener('hashchange', () => location.reload());
render(() => {
  const request = linked ?? { choice: loaded.choices[loaded.kind], seed: '' };
  const model = createPrintModel(host, loaded, request, (address) =>
    history.replaceState(null, '', address),
  );
  if (isDamaged)
    model.problem.report('That link is damaged or cut short, so this is a new booklet.');
  return <PrintPage model={model} />;
}, document.body);
