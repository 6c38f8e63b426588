import type { Fault } from '../../fault.js';
import { addBudget, drainAndUncordon, failingDrain, makeRoom } from '../../props/drains.js';

export default {
  truth: 'Two generous budgets select the same pods, so the API server evicts none of them.',
  answers: ['upgrade/drain-blocked-by-budget'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 10,
  async cause(site) {
    await makeRoom(site);
    await addBudget(site, 'web', 'web', '--max-unavailable=1');
    await addBudget(site, 'web-pdb', 'web', '--min-available=1');
    return failingDrain(site);
  },
  fix: [{ run: /delete pdb/, on: 'workstation' }],
  resume: drainAndUncordon,
} satisfies Fault;
