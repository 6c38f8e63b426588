import type { Fault } from '../../fault.js';
import { awaitEvent, joinWorker } from '../../props/pod-network.js';

export default {
  truth: "The network plugin's ServiceAccount was pruned, and then a worker joined.",
  answers: ['api/required-object-missing'],
  consequences: ['network/cni-not-ready'],
  node: 'worker-2',
  age: 60,
  async cause(site) {
    await site.kubectl('-n kube-cni delete serviceaccount bridge-cni');
    await joinWorker(site);
    await awaitEvent(site, 'error looking up service account');
  },
  fix: [
    { run: /create serviceaccount/, on: 'workstation' },
    { run: /rollout restart/, on: 'workstation' },
  ],
} satisfies Fault;
