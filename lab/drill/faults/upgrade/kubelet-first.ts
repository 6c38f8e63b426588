import type { Fault } from '../../fault.js';
import { upgradeKubelet } from '../../props/kubeadm-upgrade.js';

export default {
  truth: "A worker's kubelet was upgraded to 1.34 before the control plane.",
  answers: ['upgrade/version-skew'],
  site: { release: '1.33' },
  node: 'worker-1',
  hiddenFrom: 'node',
  warnsIn: ['all', 'live', 'dump'],
  age: 30,
  cause: (site) => upgradeKubelet(site, site.worker),
  fix: [
    {
      follow: /install the kubelet/,
      async byHand(site) {
        await site.install(site.worker, 'kubelet', '1.33');
        await site.worker.sh('systemctl restart kubelet');
      },
    },
  ],
} satisfies Fault;
