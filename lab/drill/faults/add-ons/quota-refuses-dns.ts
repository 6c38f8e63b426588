import type { Fault } from '../../fault.js';
import { awaitEvent, replaceDnsPods } from '../../props/pod-network.js';

export default {
  truth: 'A quota meant for applications was put into kube-system, and the DNS pods were replaced.',
  answers: ['admission/quota-or-limit-refuses'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 60,
  async cause(site) {
    await site.kubectl('-n kube-system create quota team --hard=pods=4');
    await site.plane.until('kubectl -n kube-system get quota team | grep /4');
    await replaceDnsPods(site);
    await awaitEvent(site, 'exceeded quota');
  },
  fix: [
    {
      follow: /Raise the quota/,
      byHand: (site) => site.kubectl('-n kube-system delete quota team'),
    },
    { run: /annotate/, on: 'workstation' },
  ],
} satisfies Fault;
