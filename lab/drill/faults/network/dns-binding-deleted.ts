import type { Fault } from '../../fault.js';
import { replaceDnsPods } from '../../props/pod-network.js';

export default {
  truth: "CoreDNS's ClusterRoleBinding was pruned, and its pods were replaced.",
  answers: ['admission/system-role-removed'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 90,
  async cause(site) {
    await site.kubectl('delete clusterrolebinding system:coredns');
    await replaceDnsPods(site);
  },
  fix: [{ run: /create clusterrolebinding/, on: 'workstation' }],
} satisfies Fault;
