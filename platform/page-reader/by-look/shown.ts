/** The nodes that an element shows, by way of any slot or shadow root. Live lists are slower. */
export function shownIn(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  const nodes: Node[] = [];
  for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling)
    nodes.push(node);
  return nodes;
}

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
