import type { Fault } from '../../fault.js';
import { awaitLogLine, restartPod } from '../../props/static-pods.js';

export default {
  truth:
    "The API server's client certificate for etcd was reissued by the cluster's CA, not etcd's.",
  answers: ['tls/unknown-authority'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 60,
  async cause({ plane }) {
    await plane.sh(`cd /etc/kubernetes/pki
      openssl req -new -key apiserver-etcd-client.key -subj /CN=kube-apiserver-etcd-client \\
        -addext extendedKeyUsage=clientAuth |
        openssl x509 -req -CA ca.crt -CAkey ca.key -copy_extensions copy -days 365 \\
          -out apiserver-etcd-client.crt`);
    await restartPod(plane, 'kube-apiserver');
    await awaitLogLine(plane, 'etcd', 'rejected connection.*certificate');
  },
  fix: [{ run: /kubeadm certs renew/, on: 'cp-1' }],
} satisfies Fault;
