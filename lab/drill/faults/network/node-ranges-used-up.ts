import type { Fault } from '../../fault.js';
import { awaitEvent, joinWorker } from '../../props/pod-network.js';

const MANIFEST = '/etc/kubernetes/manifests/kube-controller-manager.yaml';

export default {
  truth: "The cluster's pod range is a /23, which has blocks for two nodes, and a third joined.",
  answers: ['network/node-ranges-exhausted'],
  consequences: ['network/pod-range-not-assigned', 'network/cni-not-ready'],
  node: 'worker-2',
  age: 60,
  async cause(site) {
    await site.plane.edit(MANIFEST, '10.244.0.0/16', '10.244.0.0/23');
    await site.plane.until('kubectl -n kube-system get pods -o yaml | grep 10.244.0.0/23');
    await joinWorker(site);
    await awaitEvent(site, 'CIDRNotAvailable');
  },
  fix: [
    {
      follow: /widen the cluster range/i,
      byHand: ({ plane }) => plane.edit(MANIFEST, '10.244.0.0/23', '10.244.0.0/16'),
    },
  ],
} satisfies Fault;
