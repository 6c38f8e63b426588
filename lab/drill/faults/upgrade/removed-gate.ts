import type { Fault } from '../../fault.js';
import * as kubeadm from '../../props/kubeadm-upgrade.js';

export default {
  truth: 'The API server has a feature gate that 1.34 removed, so kubeadm rolls back.',
  answers: ['config/unknown-feature-gate'],
  consequences: ['upgrade/static-pod-not-restarted'],
  site: { release: '1.33' },
  node: 'cp-1',
  // After the rollback the old release works, and no object names the new one.
  hiddenFrom: 'cluster',
  age: 20,
  async cause(site) {
    await site.publish('1.34');
    await kubeadm.setRemovedGate(site);
    await kubeadm.prepareUpgrade(site, '3m0s');
    const output = await kubeadm.failingUpgrade(site);
    await site.allIsUp();
    return output;
  },
  fix: [{ follow: /[Rr]emove/, byHand: kubeadm.unsetRemovedGate }],
  async resume(site) {
    await kubeadm.prepareUpgrade(site);
    await kubeadm.upgradeControlPlane(site);
  },
} satisfies Fault;
