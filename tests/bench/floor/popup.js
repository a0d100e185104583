/* global chrome, document */
const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
await chrome.scripting.executeScript({
  target: { tabId: tab.id },
  func: () => void document.body.append(document.createElement('floor-mark')),
});
