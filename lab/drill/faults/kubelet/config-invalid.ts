import type { Fault } from '../../fault.js';
import { awaitCondition, KUBELET_CONFIG } from '../../props/node-states.js';

export default {
  truth: "maxPods is put in quotes in the configuration of a worker's kubelet.",
  answers: ['config/invalid-kubelet-config'],
  consequences: ['node/kubelet-down'],
  node: 'worker-1',
  age: 20,
  async cause(site) {
    await site.worker.sh(`echo 'maxPods: "200"' >>${KUBELET_CONFIG}; systemctl restart kubelet`);
    await awaitCondition(site, 'worker-1', 'Ready=Unknown');
  },
  fix: [{ run: /kubeadm upgrade node phase kubelet-config/, on: 'worker-1' }],
} satisfies Fault;
