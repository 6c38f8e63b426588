import type { Fault } from '../../fault.js';
import { awaitEvent } from '../../props/pod-network.js';

export default {
  truth: "The program bridge is gone from the worker's CNI folder.",
  answers: ['network/cni-not-ready'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    // Debian's containerd has a folder of its own.
    await site.worker.sh('rm /opt/cni/bin/bridge; mv /usr/lib/cni/bridge /root/');
    await site.kubectl('-n shop rollout restart deployment/web');
    await awaitEvent(site, 'failed to find plugin');
  },
  fix: [
    {
      follow: /Install the reference plugins/,
      byHand: ({ worker }) => worker.sh('cp bridge /opt/cni/bin/; cp bridge /usr/lib/cni/'),
    },
  ],
} satisfies Fault;
