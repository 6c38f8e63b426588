import type { Fault } from '../../fault.js';
import { restartPod } from '../../props/static-pods.js';

const KUBECONFIG = '/etc/kubernetes/scheduler.conf';

export default {
  truth: "The scheduler's kubeconfig names a port on which no API server listens.",
  answers: ['control-plane/kubeconfig-wrong'],
  consequences: ['control-plane/scheduler-down'],
  node: 'cp-1',
  age: 80,
  async cause(site) {
    await site.plane.edit(KUBECONFIG, ':6443', ':8443');
    await restartPod(site.plane, 'kube-scheduler');
    await site.kubectl('-n shop rollout restart deployment/web');
  },
  fix: [{ run: /kubeadm init phase kubeconfig/, on: 'cp-1' }],
} satisfies Fault;
