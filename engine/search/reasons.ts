import { defineReasons, type Reason } from '../core/reason';

/** Why a search gave no single solution. */
export const searchReason = defineReasons({
  'no-solution': 'Every attempt fails, most often around the marked cells.',
  unproved: 'The search timed out before it could prove that this is the only solution.',
  'unproved/stopped': 'The search stopped at this solution, so there may be others.',
  limit: ({ nodes }: { nodes: number }) =>
    `The search timed out after ${nodes} tries, with no solution found or ruled out.`,
});

/** Whether a search has an answer but stopped short of its limit, so that a longer one may give a verdict. */
export const isProofDue = ({ reason }: { reason?: Reason }) =>
  reason?.code === 'unproved' && 'case' in reason.values;
