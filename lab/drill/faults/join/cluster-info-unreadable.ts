import type { Fault } from '../../fault.js';
import { failedJoin, joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: 'A hardening script deleted the binding that lets anyone read cluster-info.',
  answers: ['join/cluster-info-unavailable'],
  consequences: ['node/kubelet-not-configured'],
  node: 'worker-2',
  warnsIn: ['dump'],
  age: 0,
  async cause(site) {
    await site.kubectl('-n kube-public delete rolebinding kubeadm:bootstrap-signer-clusterinfo');
    return failedJoin(await newMachine(site, 'worker-2'), await site.joinCommand());
  },
  fix: [{ run: /create rolebinding/, on: 'workstation' }],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
