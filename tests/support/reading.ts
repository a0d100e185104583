/** Clicks the toolbar button, and returns what the reader reports of the page's top frame. */
export async function readPage(extension, page) {
  await (await extension.openPopup(page)).close();
  return extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const reply = await chrome.tabs.sendMessage(
      tab.id,
      { to: 'page', request: { type: 'read' } },
      { frameId: 0 },
    );
    return reply.value;
  });
}
