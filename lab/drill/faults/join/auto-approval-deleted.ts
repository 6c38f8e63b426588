import type { Fault } from '../../fault.js';
import { failedJoin, nodeIsReady } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: "The binding that approves new nodes' client certificates is deleted.",
  answers: ['csr/auto-approval-unbound'],
  consequences: ['csr/client-unapproved'],
  node: 'worker-2',
  age: 20,
  async cause(site) {
    await site.kubectl('delete clusterrolebinding kubeadm:node-autoapprove-bootstrap');
    return failedJoin(await newMachine(site, 'worker-2'), await site.joinCommand());
  },
  fix: [
    { run: /create clusterrolebinding/, on: 'workstation' },
    { run: /certificate approve/, on: 'workstation' },
  ],
  resume: (site) => nodeIsReady(site, 'worker-2'),
} satisfies Fault;
