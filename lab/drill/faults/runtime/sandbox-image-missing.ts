import type { Fault } from '../../fault.js';
import { awaitWarning, CONTAINERD_CONFIG, replaceSystemPods } from '../../props/node-states.js';

export default {
  truth: 'containerd on a worker names a pause image that the registry does not have.',
  answers: ['registry/sandbox-image-unavailable'],
  consequences: ['registry/image-missing'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.worker.edit(CONTAINERD_CONFIG, 'pause:3.10.1', 'pause:3.8');
    await site.worker.sh('systemctl restart containerd');
    await replaceSystemPods(site, 'worker-1');
    await awaitWarning(site, 'failed to get sandbox image');
  },
  fix: [
    {
      follow: /Name a pause image that the node can pull, and restart/,
      async byHand({ worker }) {
        await worker.edit(CONTAINERD_CONFIG, 'pause:3.8', 'pause:3.10.1');
        await worker.sh('systemctl restart containerd');
      },
    },
  ],
} satisfies Fault;
