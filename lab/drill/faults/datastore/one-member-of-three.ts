import type { Fault } from '../../fault.js';
import { addFlag, awaitLogLine, removeFlag } from '../../props/static-pods.js';

const FLAG = '--snapshot-counts=5000';

export default {
  truth: 'etcd on one of three control-plane nodes is given a misspelt flag. The quorum holds.',
  answers: ['config/invalid-component-flag'],
  consequences: ['etcd/not-running', 'etcd/member-down', 'control-plane/api-server-down'],
  node: 'cp-3',
  age: 100,
  async cause(site) {
    await site.addNode('cp-2', 'control-plane');
    const third = await site.addNode('cp-3', 'control-plane');
    await site.allIsUp();
    await addFlag(third, 'etcd', FLAG);
    await awaitLogLine(third, 'etcd', 'not defined');
  },
  fix: [
    {
      follow: /Remove or correct the flag/,
      byHand: (site) => removeFlag(site.machine('cp-3'), 'etcd', FLAG),
    },
  ],
} satisfies Fault;
