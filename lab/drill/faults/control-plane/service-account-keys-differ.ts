import type { Fault } from '../../fault.js';
import { awaitLogLine, restartPod } from '../../props/static-pods.js';

export default {
  truth: 'sa.key was replaced and sa.pub was not, so the API server refuses every new token.',
  answers: ['control-plane/service-account-key-changed'],
  consequences: ['control-plane/controller-manager-down'],
  node: 'cp-1',
  age: 75,
  async cause({ plane }) {
    await plane.sh('openssl genrsa -out /etc/kubernetes/pki/sa.key 2048');
    await restartPod(plane, 'kube-apiserver');
    await restartPod(plane, 'kube-controller-manager');
    await awaitLogLine(plane, 'kube-apiserver', 'invalid bearer token');
  },
  fix: [{ run: /-pubout >>/, on: 'cp-1' }],
} satisfies Fault;
