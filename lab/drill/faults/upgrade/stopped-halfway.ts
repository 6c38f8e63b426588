import type { Fault } from '../../fault.js';
import { interruptUpgrade, prepareUpgrade } from '../../props/kubeadm-upgrade.js';

export default {
  truth: 'The ssh session of a kubeadm upgrade was lost once the API server had its new version.',
  answers: ['upgrade/stopped-halfway'],
  site: { release: '1.33' },
  node: 'cp-1',
  async cause(site) {
    await site.publish('1.34');
    await prepareUpgrade(site);
    await interruptUpgrade(site, 'kube-apiserver');
    await site.plane.until("kubectl version | grep 'Server Version: v1.34'");
  },
  fix: [{ run: /kubeadm upgrade apply/, on: 'cp-1' }],
} satisfies Fault;
