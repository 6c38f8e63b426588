import type { Fault } from '../../fault.js';
import { addBudget, drainAndUncordon, failingDrain } from '../../props/drains.js';

export default {
  truth: 'The only worker is drained. One replica has nowhere to go, so a budget keeps the other.',
  answers: ['upgrade/drain-blocked-by-budget'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 45,
  async cause(site) {
    await addBudget(site, 'web', 'web', '--max-unavailable=1');
    return failingDrain(site);
  },
  fix: [{ follow: /add a node/, byHand: (site) => site.addNode('worker-2') }],
  resume: drainAndUncordon,
} satisfies Fault;
