import type { Fault } from '../../fault.js';
import { awaitEvent, joinWorker } from '../../props/pod-network.js';

export default {
  truth: "The network plugin's namespace was set to enforce baseline, and then a worker joined.",
  answers: ['admission/pod-security-denies'],
  consequences: ['network/cni-not-ready'],
  node: 'worker-2',
  age: 60,
  async cause(site) {
    const level = 'pod-security.kubernetes.io/enforce=baseline';
    await site.kubectl(`label namespace kube-cni ${level} --overwrite`);
    await joinWorker(site);
    await awaitEvent(site, 'violates PodSecurity');
  },
  fix: [
    { run: /label namespace/, on: 'workstation' },
    { run: /annotate/, on: 'workstation' },
  ],
} satisfies Fault;
