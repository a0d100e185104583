import { makeEventListener } from '@solid-primitives/event-listener';
import { createEffect, createSignal, Index, onCleanup, onMount, Show } from 'solid-js';
import { FONTS, formatShapes, type Layout } from '../../engine/doors/print';
import type { WithPdf } from '../host/services';

/** Later pages are drawn only when they are near the view, or are being printed. */
const PAGES_AT_FIRST = 16;

async function loadFonts({ loadFont }: WithPdf) {
  const faces = FONTS.map(
    async ({ file, isBold }) =>
      new FontFace('Inter Print', await loadFont(file), { weight: isBold ? '700' : '400' }),
  );
  for (const face of await Promise.all(faces)) document.fonts.add(face);
}

/** The pages of the PDF, which are also what the browser prints. */
export function Preview(props: { host: WithPdf; layout: Layout; onAnswersSeen: () => void }) {
  // Without them, the pages are set in the system's font.
  onMount(() => loadFonts(props.host).catch(() => {}));
  const [isPrinting, setPrinting] = createSignal(false);
  makeEventListener(window, 'beforeprint', () => setPrinting(true));
  makeEventListener(window, 'afterprint', () => setPrinting(false));

  // With no margin, the browser has nowhere to print the page's address.
  const paper = new CSSStyleSheet();
  document.adoptedStyleSheets = [paper];
  createEffect(() =>
    paper.replaceSync(
      `@page { size: ${props.layout.width}pt ${props.layout.height}pt; margin: 0 }`,
    ),
  );

  return (
    <div
      class="preview"
      style={{
        '--width': `${props.layout.width}pt`,
        '--ratio': props.layout.width / props.layout.height,
      }}
    >
      <Index each={props.layout.pages}>
        {(_, index) => (
          <Sheet
            layout={props.layout}
            index={index}
            onAnswersSeen={props.onAnswersSeen}
            isWanted={isPrinting() || index < PAGES_AT_FIRST}
          />
        )}
      </Index>
    </div>
  );
}

/** Whether the element that is given to `observe` is within some margin of the view. */
function createInView(options: IntersectionObserverInit) {
  const [isInView, setInView] = createSignal(false);
  const observer = new IntersectionObserver(
    (seen) => setInView(seen.at(-1)!.isIntersecting),
    options,
  );
  onCleanup(() => observer.disconnect());
  return { isInView, observe: (element: Element) => observer.observe(element) };
}

interface SheetProps {
  layout: Layout;
  index: number;
  isWanted: boolean;
  onAnswersSeen: () => void;
}

function Sheet(props: SheetProps) {
  const near = createInView({ rootMargin: '150% 0px' });
  // The top of a sheet has only its margin and its heading.
  const seen = createInView({ threshold: 0.1 });
  createEffect(
    () => seen.isInView() && props.layout.pages[props.index]?.isAnswers && props.onAnswersSeen(),
  );
  function picture() {
    const { width, height, pages } = props.layout;
    const text = formatShapes(pages[props.index]?.draw() ?? [], {
      width,
      height,
      label: `Page ${props.index + 1}`,
    });
    return new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  }
  return (
    <div class="sheet" ref={(sheet) => [near.observe(sheet), seen.observe(sheet)]}>
      <Show when={props.isWanted || near.isInView()}>{picture()}</Show>
    </div>
  );
}
