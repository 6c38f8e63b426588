import type { Fault } from '../../fault.js';
import { failureOf, joinAgain } from '../../props/joining.js';

export default {
  truth: 'A worker was deleted from the cluster, and joins again without a reset.',
  answers: ['node/leftover-state'],
  consequences: ['join/node-deleted'],
  node: 'worker-2',
  hiddenFrom: 'cluster',
  age: 60,
  async cause(site) {
    const machine = await site.addNode('worker-2');
    await site.kubectl('delete node worker-2');
    return failureOf(machine, await site.joinCommand());
  },
  fix: [
    {
      follow: /kubeadm reset/,
      byHand: (site) => site.machine('worker-2').sh('echo y | kubeadm reset'),
    },
  ],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
