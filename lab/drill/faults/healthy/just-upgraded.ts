import type { Bustle } from '../../fault.js';
import * as kubeadm from '../../props/kubeadm-upgrade.js';

export default {
  truth: 'kubeadm has just upgraded the control plane and both kubelets from 1.33 to 1.34.',
  site: { release: '1.33' },
  node: 'cp-1',
  age: 0,
  async start(site) {
    await site.publish('1.34');
    await kubeadm.prepareUpgrade(site);
    await kubeadm.upgradeControlPlane(site);
    await kubeadm.upgradeKubelet(site, site.plane);
    await site.install(site.worker, 'kubeadm', '1.34');
    await site.worker.sh('kubeadm upgrade node');
    await kubeadm.upgradeKubelet(site, site.worker);
  },
} satisfies Bustle;
