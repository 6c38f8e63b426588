import type { Fault } from '../../fault.js';
import { restartPod } from '../../props/static-pods.js';

export default {
  truth: "The API server's certificate has expired.",
  answers: ['tls/expired-certificate'],
  node: 'cp-1',
  age: 45,
  async cause({ plane }) {
    await plane.sh(`cd /etc/kubernetes/pki
      stamp() { date -u --date="$1" +%Y%m%d%H%M%SZ; }
      openssl x509 -in apiserver.crt -CA ca.crt -CAkey ca.key -out /root/apiserver.crt \\
        -not_before "$(stamp '-1 year')" -not_after "$(stamp '-1 minute')"
      mv /root/apiserver.crt .`);
    await restartPod(plane, 'kube-apiserver');
    await plane.until('kubectl get nodes 2>&1 | grep expired');
  },
  fix: [
    { run: /kubeadm certs renew/, on: 'cp-1' },
    { run: /This restarts the four/, on: 'cp-1' },
  ],
} satisfies Fault;
