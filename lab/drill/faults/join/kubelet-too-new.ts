import type { Fault } from '../../fault.js';
import { upgradeKubelet } from '../../props/kubeadm-upgrade.js';

export default {
  truth: 'A package update gave a worker the kubelet of the next minor version. It still works.',
  answers: ['upgrade/version-skew'],
  site: { release: '1.33' },
  node: 'worker-1',
  hiddenFrom: 'node',
  warnsIn: ['all', 'live', 'dump'],
  age: 20,
  cause: (site) => upgradeKubelet(site, site.worker),
  fix: [
    {
      follow: /install the kubelet of/,
      async byHand(site) {
        await site.install(site.worker, 'kubelet', '1.33');
        await site.worker.sh('systemctl restart kubelet');
      },
    },
  ],
} satisfies Fault;
