import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

export default {
  truth: 'A worker loses power.',
  answers: ['node/machine-unreachable'],
  node: 'worker-1',
  age: 75,
  async cause(site) {
    await site.worker.powerOff();
    await awaitCondition(site, 'worker-1', 'Ready=Unknown');
  },
  fix: [{ follow: /power it on/, byHand: ({ worker }) => worker.powerOn() }],
} satisfies Fault;
