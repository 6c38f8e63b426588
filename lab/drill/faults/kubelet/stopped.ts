import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

export default {
  truth: 'The kubelet of a worker is stopped and disabled. containerd is fine.',
  answers: ['node/service-not-enabled', 'node/kubelet-down'],
  node: 'worker-1',
  age: 20,
  async cause(site) {
    await site.worker.sh('systemctl disable --now kubelet');
    await awaitCondition(site, 'worker-1', 'Ready=Unknown');
  },
  fix: [{ run: /systemctl enable --now/, on: 'worker-1' }],
} satisfies Fault;
