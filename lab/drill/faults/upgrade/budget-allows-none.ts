import type { Fault } from '../../fault.js';
import { addBudget, drainAndUncordon, failingDrain, makeRoom } from '../../props/drains.js';

export default {
  truth: 'A budget wants both of two replicas available, so the drain of a worker never ends.',
  answers: ['upgrade/drain-blocked-by-budget'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 10,
  async cause(site) {
    await makeRoom(site);
    await addBudget(site, 'web', 'web', '--min-available=2');
    return failingDrain(site);
  },
  fix: [{ run: /patch pdb/, on: 'workstation' }],
  resume: drainAndUncordon,
} satisfies Fault;
