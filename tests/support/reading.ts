/** Clicks the toolbar button, and returns the top frame's reading, or with 'describe' its report. */
export async function readPage(extension, page, type = 'read') {
  await (await extension.openPopup(page)).close();
  return askPage(extension, type);
}

/** Starts the page script with no click, in a tab that has had one since it came to its site. */
export const injectScript = (extension) =>
  extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    await chrome.scripting.executeScript({ target: { tabId: tab.id }, files: ['/page.js'] });
  });

/** As `readPage`, of a tab in which the page script is already running. */
export function askPage(extension, type = 'read') {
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

/** Stops the page script's timers, so that the gap between a move and its reading never closes. */
export const holdReadings = (extension) =>
  extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const func = () => void (globalThis.setTimeout = () => 0);
    await chrome.scripting.executeScript({ target: { tabId: tab.id }, func });
  });

/** Gives a way to ask whether the page script has stopped asking for animation frames. */
export async function watchFrames(extension) {
  await extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const inPage = async (func) =>
      (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
    await inPage(() => {
      const request = requestAnimationFrame;
      globalThis.framesDue = 0;
      globalThis.requestAnimationFrame = (callback) => {
        framesDue++;
        return request((time) => (framesDue--, callback(time)));
      };
    });
    globalThis.isStill = () => inPage(() => framesDue === 0);
  });
  return () => extension.inWorker(() => isStill());
}
