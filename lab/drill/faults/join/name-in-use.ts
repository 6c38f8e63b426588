import type { Fault } from '../../fault.js';
import { failureOf, joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

export default {
  truth: "A new machine kept the template's host name, which a Ready node already has.",
  answers: ['join/duplicate-node-name'],
  consequences: ['node/kubelet-not-configured'],
  node: 'worker-2',
  hiddenFrom: 'cluster',
  age: 0,
  async cause(site) {
    const machine = await newMachine(site, 'worker-2');
    await machine.sh('hostnamectl set-hostname worker-1');
    return failureOf(machine, await site.joinCommand());
  },
  fix: [
    { run: /kubeadm reset/, on: 'worker-2' },
    { run: /set-hostname/, on: 'worker-2', fill: () => ({ 'new-name': 'worker-2' }) },
  ],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
