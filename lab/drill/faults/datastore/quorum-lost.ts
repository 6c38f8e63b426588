import type { Fault } from '../../fault.js';

export default {
  truth: 'One of two control-plane machines is switched off, so etcd has no majority.',
  answers: ['etcd/quorum-lost'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 45,
  async cause(site) {
    const second = await site.addNode('cp-2', 'control-plane');
    await site.allIsUp();
    await second.powerOff();
  },
  fix: [
    { follow: /bring the missing members back/, byHand: (site) => site.machine('cp-2').powerOn() },
  ],
} satisfies Fault;
