/** The door to as little of the search as a daily needs. Only a worker may use it. */

export { solveQuickly } from '../kinds/zip/quick-solve';
