const MOST_LEADS = 6;

/**
 * The elements whose 1 is among other bare numbers, with a 2 and no words between, as on a board.
 * Numbers in styles, inputs or shadow roots give no lead, so their board takes longer to find.
 */
export function findLeads(root: ParentNode): Element[] {
  const leads: Element[] = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let one: Element | undefined;
  let hasTwo = false;
  for (let text = texts.nextNode(); text && leads.length < MOST_LEADS; text = texts.nextNode()) {
    const words = text.nodeValue!.trim();
    if (words === '1') one = text.parentElement!;
    else if (words === '2') hasTwo = true;
    if (one && hasTwo) leads.push(one);
    if ((one && hasTwo) || words.length > 3) {
      one = undefined;
      hasTwo = false;
    }
  }
  return leads;
}
