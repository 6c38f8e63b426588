import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

export default {
  truth: 'containerd on a worker is stopped. Its kubelet runs on.',
  answers: ['node/runtime-unavailable'],
  node: 'worker-1',
  age: 40,
  async cause(site) {
    await site.worker.sh('systemctl stop containerd');
    await awaitCondition(site, 'worker-1', 'Ready=False');
  },
  fix: [{ run: /systemctl enable --now containerd/, on: 'worker-1' }],
} satisfies Fault;
