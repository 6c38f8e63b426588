import type { Fault } from '../../fault.js';
import { failedJoin, joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: 'The role that lets joining nodes read kubeadm-config is deleted.',
  answers: ['join/kubeadm-config-missing'],
  consequences: ['node/kubelet-not-configured'],
  node: 'worker-2',
  warnsIn: ['dump'],
  age: 0,
  async cause(site) {
    await site.kubectl('-n kube-system delete role kubeadm:nodes-kubeadm-config');
    return failedJoin(await newMachine(site, 'worker-2'), await site.joinCommand());
  },
  fix: [{ run: /create role /, on: 'workstation' }],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
