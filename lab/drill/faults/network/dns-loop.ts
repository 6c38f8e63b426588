import type { Fault } from '../../fault.js';
import { editCorefile, replaceDnsPods } from '../../props/pod-network.js';

export default {
  truth: "The Corefile was made to forward to a node's stub resolver, which in a pod is CoreDNS.",
  answers: ['network/dns-loop'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 45,
  async cause(site) {
    await editCorefile(site, 's|forward . /etc/resolv.conf|forward . 127.0.0.53|');
    await replaceDnsPods(site);
    await site.plane.until('kubectl -n kube-system get pods | grep coredns.*CrashLoopBackOff');
  },
  fix: [
    {
      follow: /forward line of the Corefile/,
      byHand: (site) => editCorefile(site, 's|forward . 127.0.0.53|forward . /etc/resolv.conf|'),
    },
    { run: /rollout restart/, on: 'workstation' },
  ],
} satisfies Fault;
