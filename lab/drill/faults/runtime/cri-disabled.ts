import type { Fault } from '../../fault.js';
import { awaitCondition, CONTAINERD_CONFIG } from '../../props/node-states.js';

export default {
  truth: "An update of the containerd.io package disables containerd's CRI plugin on a worker.",
  answers: ['node/runtime-unavailable'],
  node: 'worker-1',
  age: 40,
  async cause(site) {
    await site.worker.edit(
      CONTAINERD_CONFIG,
      /^/,
      'disabled_plugins = ["io.containerd.grpc.v1.cri"]\n',
    );
    await site.worker.sh('systemctl restart containerd');
    await awaitCondition(site, 'worker-1', 'Ready=False');
  },
  fix: [
    {
      follow: /from disabled_plugins/,
      byHand: ({ worker }) => worker.edit(CONTAINERD_CONFIG, /\[".*cri"\]/, '[]'),
    },
    { run: /systemctl restart containerd/, on: 'worker-1' },
  ],
} satisfies Fault;
