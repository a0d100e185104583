import type { Names, StandIn } from './stand-in';

export function pageStyles({ dark, lineColour = '#f2762e' }: StandIn, names: Names): string {
  const [page, card, ink] = dark
    ? ['#0d0e10', '#1b1f23', '#ececec']
    : ['#f4f2ee', '#f9fafb', '#070707'];
  return `
    html { font-size: 62.5%; --ink: ${ink}; }
    body { margin: 0; background: ${page}; color: ${ink}; font: 15px/1.45 Inter, system-ui, sans-serif; }
    main { box-sizing: border-box; width: 464px; max-width: 100%; margin: 32px auto; padding: 20px 32px 28px;
      border-radius: 14px; background: ${card}; position: relative; }
    h1 { margin: 0 0 16px; font-size: 18px; }
    h2 { margin: 20px 0 8px; font-size: 15px; }
    p { margin: 8px 0 0; }
    button { padding: 8px 24px; border: 1px solid #888; border-radius: 20px; background: none;
      color: inherit; font: inherit; cursor: pointer; }
    .controls, .decoys { display: flex; gap: 10px; margin-top: 16px; align-items: center; }
    .cover { position: absolute; inset: 0; z-index: 5; display: grid; place-items: center; background: ${card}; }
    .cover.gone { display: none; }
    .${names.grid} { display: grid; aspect-ratio: var(--${names.cols}) / var(--${names.rows}); outline: none;
      grid-template: repeat(var(--${names.rows}), 1fr) / repeat(var(--${names.cols}), 1fr);
      box-shadow: 0 0 0 1px #a3a19c; user-select: none; touch-action: none; }
    .${names.cell} { position: relative; display: grid; place-items: center; min-width: 0; min-height: 0; }
    .${names.filled} { background: color-mix(in srgb, ${lineColour} 30%, transparent); }
    .${names.face} { position: absolute; inset: 0; border: 1px solid #a3a19c; }
    .${names.number} { z-index: 2; display: grid; place-items: center; width: 61%; aspect-ratio: 1;
      border-radius: 50%; background: ${ink}; color: ${card}; font-weight: 700; font-size: 18px; line-height: 0; }
    .decoys > div { width: 30px; font-size: 14px; }
    .${names.piece} { position: absolute; inset: 19%; background: ${lineColour}; }
    .${names.dot} { border-radius: 50%; }
    .${names.pieceRight} { inset-inline: 50% 0; }
    .${names.pieceLeft} { inset-inline: 0 50%; }
    .${names.pieceDown} { inset-block: 50% 0; }
    .${names.pieceUp} { inset-block: 0 50%; }
    .${names.wall}, [data-cell-hint-arrow] { position: absolute; inset: 1px; z-index: 1; pointer-events: none; }
    [data-cell-hint-arrow]::after { content: ''; position: absolute; inset: 35%; border-left: 12px solid #888; }`;
}

export function wallStyles(names: Names): string {
  return `
    .${names.wall}::after { content: ''; position: absolute; inset: -2px; border: 0 solid var(--ink); }
    .${names.wallRight}::after { inset-inline-end: -7px; border-inline-end-width: 12px; }
    .${names.wallLeft}::after { inset-inline-start: -7px; border-inline-start-width: 12px; }
    .${names.wallDown}::after { bottom: -7px; border-bottom-width: 12px; }
    .${names.jointLeft}::after { inset-inline-start: -7px; }
    .${names.jointRight}::after { inset-inline-end: -7px; }`;
}
