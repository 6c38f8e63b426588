import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

const FLAG = '--container-runtime=remote';

export default {
  truth: "A worker's kubelet is given --container-runtime, which was removed in 1.27.",
  answers: ['config/invalid-component-flag'],
  consequences: ['node/kubelet-down'],
  node: 'worker-1',
  age: 20,
  async cause(site) {
    await site.worker.edit('/etc/default/kubelet', '=', `=${FLAG}`);
    await site.worker.sh('systemctl restart kubelet');
    await awaitCondition(site, 'worker-1', 'Ready=Unknown');
  },
  fix: [
    {
      follow: /Remove or correct the flag/,
      byHand: ({ worker }) => worker.edit('/etc/default/kubelet', FLAG, ''),
    },
    { run: /systemctl restart kubelet/, on: 'worker-1' },
  ],
} satisfies Fault;
