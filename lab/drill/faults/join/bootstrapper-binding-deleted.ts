import type { Fault } from '../../fault.js';
import { failedJoin, nodeIsReady } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: 'The binding of system:node-bootstrapper is deleted, so a new node may not file its CSR.',
  answers: ['admission/system-role-removed'],
  node: 'worker-2',
  warnsIn: ['dump'],
  age: 0,
  async cause(site) {
    await site.kubectl('delete clusterrolebinding kubeadm:kubelet-bootstrap');
    return failedJoin(await newMachine(site, 'worker-2'), await site.joinCommand());
  },
  fix: [{ run: /create clusterrolebinding/, on: 'workstation' }],
  resume: (site) => nodeIsReady(site, 'worker-2'),
} satisfies Fault;
