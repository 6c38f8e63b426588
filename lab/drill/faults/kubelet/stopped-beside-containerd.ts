import type { Exercise } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';
import containerdStopped from '../runtime/containerd-stopped.js';

export default [
  {
    truth: "Another worker's kubelet is stopped.",
    answers: ['node/service-not-enabled', 'node/kubelet-down'],
    node: 'worker-2',
    age: 20,
    async cause(site) {
      const machine = await site.addNode('worker-2');
      await machine.sh('systemctl stop kubelet');
      await awaitCondition(site, 'worker-2', 'Ready=Unknown');
    },
    fix: [{ run: /systemctl enable --now kubelet/, on: 'worker-2' }],
  },
  containerdStopped,
] satisfies Exercise;
