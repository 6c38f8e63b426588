import type { Fault } from '../../fault.js';
import { awaitWarning, forcePull } from '../../props/node-states.js';

export default {
  truth: "A worker lacks the company's CA, so it cannot pull kube-proxy from the registry.",
  answers: ['registry/untrusted-ca'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.worker.sh(`mv /usr/local/share/ca-certificates/company.crt /root
      update-ca-certificates --fresh
      systemctl restart containerd`);
    await forcePull(site, 'worker-1');
    await awaitWarning(site, 'x509');
  },
  fix: [
    {
      follow: /certs\.d\/registry\.lab\.test\/ca\.crt/,
      byHand: ({ worker }) =>
        worker.sh('install -D company.crt /etc/containerd/certs.d/registry.lab.test/ca.crt'),
    },
  ],
} satisfies Fault;
