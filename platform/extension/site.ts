export const SITE = { origins: ['https://www.linkedin.com/*'] };

export const isLinkedIn = (address = 'about:blank') =>
  /(^|\.)linkedin\.com\.?$/.test(new URL(address).hostname);
