import type { Fault } from '../../fault.js';
import { awaitLogLine, restartPod } from '../../props/static-pods.js';

export default {
  truth: "The service-account key pair was made anew, so every running pod's token is refused.",
  answers: ['control-plane/service-account-key-changed'],
  node: 'cp-1',
  age: 75,
  async cause({ plane }) {
    await plane.sh('rm /etc/kubernetes/pki/sa.*; kubeadm init phase certs sa');
    await restartPod(plane, 'kube-controller-manager');
    await restartPod(plane, 'kube-apiserver');
    await awaitLogLine(plane, 'kube-apiserver', 'invalid bearer token');
  },
  fix: [{ run: /rollout restart/, on: 'cp-1' }],
} satisfies Fault;
