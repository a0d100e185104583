/** Clicks the toolbar button, and returns the top frame's reading, or with 'describe' its report. */
export async function readPage(extension, page, type = 'read') {
  await (await extension.openPopup(page)).close();
  return extension.inWorker(async (type) => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const reply = await chrome.tabs.sendMessage(
      tab.id,
      { to: 'page', request: { type } },
      { frameId: 0 },
    );
    return reply.value;
  }, type);
}
