import type { Fault } from '../../fault.js';
import { stopPod } from '../../props/static-pods.js';

export default {
  truth: "The controller manager's manifest was moved away. A node's request is never approved.",
  answers: ['control-plane/static-pod-missing', 'control-plane/controller-manager-down'],
  node: 'cp-1',
  age: 100,
  async cause(site) {
    const join = await site.joinCommand();
    const machine = await site.addMachine('worker-2');
    await stopPod(site.plane, 'kube-controller-manager');
    await site.kubectl('-n shop rollout restart deployment/web');
    await machine.attempt(`timeout 30 ${join}`);
    await site.plane.until('kubectl get csr | grep Pending');
  },
  fix: [{ run: /^sudo mv /m, on: 'cp-1' }],
  resume: ({ plane }) => plane.until('kubectl get node worker-2'),
} satisfies Fault;
