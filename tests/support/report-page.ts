/** Rebuilds a square board's page from the text that Copy report gives. */
export function pageFromReport(report) {
  const numbers = new Map(
    [...report.matchAll(/(?<= )(\d+):(\p{Nd}+)/gu)].map(([, cell, number]) => [cell, number]),
  );
  const rules = new Map();
  const paint = (_, pseudo, widths) => {
    const name = `data-bar${pseudo.replace('::', '-')}-${widths.replaceAll(' ', '-')}`;
    rules.set(
      name,
      `[${name}]${pseudo} { content: ''; border: solid; border-width: ${widths.replace(/\d+/g, '$&px')} }`,
    );
    return ` ${name}`;
  };

  const cells = [];
  for (const [, indexes, markup] of report.matchAll(/^Cells ([\d ]+)\n(.*)/gm)) {
    for (const index of indexes.split(' ')) {
      cells[index] = markup
        .replace(
          />((?:<!--.*?-->)+)/g,
          (_, bars) => `${bars.replace(/<!--(\S*) border ([\d ]+)-->/g, paint)}>`,
        )
        .replace(' data-cell-idx', `$&="${index}"`)
        .replace('>#<', `>${numbers.get(index) ?? ''}<`);
    }
  }
  const container = /^Container: (<.*>)/m.exec(report)?.[1] ?? '';
  const grid = /^Grid: (<.*)>,/m.exec(report)[1];
  const side = Math.round(Math.sqrt(cells.length));
  return `<!doctype html>
    <style>
      #grid { display: grid; grid-template: repeat(${side}, 56px) / repeat(${side}, 56px) }
      #grid > * { position: relative }
      #grid > * > * { position: absolute; inset: 0 }
      ${[...rules.values()].join('\n')}
    </style>
    ${container}${grid.replace(' id', '')} id="grid">${cells.join('')}`;
}
