import type { Fault } from '../../fault.js';
import {
  failingUpgrade,
  prepareUpgrade,
  upgradeControlPlane,
} from '../../props/kubeadm-upgrade.js';

export default {
  truth: "kubeadm upgrade is run before the new release's images are in the site's registry.",
  answers: ['registry/image-missing'],
  site: { release: '1.33' },
  node: 'cp-1',
  hiddenFrom: 'cluster',
  age: 0,
  async cause(site) {
    await prepareUpgrade(site);
    return failingUpgrade(site);
  },
  fix: [{ follow: /mirror|[Pp]ush|[Cc]opy/, byHand: (site) => site.publish('1.34') }],
  resume: upgradeControlPlane,
} satisfies Fault;
