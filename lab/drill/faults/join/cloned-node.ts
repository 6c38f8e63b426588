import type { Fault } from '../../fault.js';
import { joinAgain } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

const IDENTITY = 'etc/kubernetes var/lib/kubelet/{pki,*.yaml,*.env}';

export default {
  truth: 'A worker was cloned with its name and credentials, so two kubelets write to one Node.',
  answers: ['join/duplicate-node-name'],
  node: 'worker-2',
  age: 60,
  async cause(site) {
    const clone = await newMachine(site, 'worker-2');
    const files = await site.worker.sh(`cd /; tar -cz ${IDENTITY} | base64`);
    await clone.sh('base64 -d | tar -xz -C /', files);
    await clone.sh('hostnamectl set-hostname worker-1; systemctl restart kubelet');
    await site.plane.until(`kubectl get node worker-1 -o wide | grep -w ${clone.address}`);
  },
  fix: [
    { run: /kubeadm reset/, on: 'worker-2' },
    { run: /set-hostname/, on: 'worker-2', fill: () => ({ 'new-name': 'worker-2' }) },
  ],
  resume: (site) => joinAgain(site, 'worker-2'),
} satisfies Fault;
