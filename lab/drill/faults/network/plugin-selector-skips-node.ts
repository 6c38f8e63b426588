import type { Fault } from '../../fault.js';
import { joinWorker } from '../../props/pod-network.js';

export default {
  truth: 'The network plugin selects nodes by a label that the new worker was not given.',
  answers: ['network/plugin-skips-node'],
  consequences: ['network/cni-not-ready'],
  node: 'worker-2',
  async cause(site) {
    const patch = { spec: { template: { spec: { nodeSelector: { network: 'bridge' } } } } };
    await site.kubectl('label nodes --all network=bridge');
    await site.kubectl(`-n kube-cni patch daemonset bridge-cni -p '${JSON.stringify(patch)}'`);
    await joinWorker(site);
  },
  fix: [{ run: /label node/, on: 'workstation' }],
} satisfies Fault;
