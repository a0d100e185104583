/** An element's child nodes as laid out, by way of any slot or shadow root. */
export function nodesIn(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  // `childNodes` would make a live list for every element of the board.
  const nodes: Node[] = [];
  for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling)
    nodes.push(node);
  return nodes;
}

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
