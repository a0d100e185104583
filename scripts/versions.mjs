// Too old a Node or Chrome fails deep inside a tool, with a message that does not say so.

/**
 * What is wrong with this Node, if anything. The range is Vite's.
 * @param {string} version
 */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  return `This is Node ${version}. Use Node 20 from 20.19, or Node 22.12 or later.`;
}

/**
 * What is wrong with this Chrome, if anything. `Extensions.triggerAction` came in 146.
 * @param {string} version
 */
export function chromeProblem(version) {
  if (parseInt(version) >= 146) return;
  return `This is Chrome ${version}. The demo and the tests need 146 or later to click the toolbar button: update it, or name a newer one in CHROME_PATH. To load the extension by hand, see the README.`;
}
