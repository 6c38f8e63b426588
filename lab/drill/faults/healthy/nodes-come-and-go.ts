import type { Bustle } from '../../fault.js';
import { drain } from '../../props/drains.js';

export default {
  truth: 'One worker has just been drained, reset and removed, and another has just joined.',
  node: 'worker-3',
  age: 0,
  async start(site) {
    await site.addNode('worker-2');
    await drain(site);
    await site.worker.sh('kubeadm reset --force');
    await site.worker.powerOff();
    await site.kubectl('delete node worker-1');
    await site.addNode('worker-3');
  },
} satisfies Bustle;
