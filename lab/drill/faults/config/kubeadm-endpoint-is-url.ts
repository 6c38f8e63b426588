import type { Fault } from '../../fault.js';
import { failedInit, installCluster } from '../../props/first-install.js';
import { KUBEADM_CONFIG } from '../../../site/kubeadm.js';

export default {
  truth: 'controlPlaneEndpoint is written as a URL, so kubeadm init refuses its configuration.',
  answers: ['config/invalid-kubeadm-config'],
  site: { hasCluster: false },
  consequences: ['node/kubelet-not-configured'],
  node: 'cp-1',
  age: 0,
  async cause(site) {
    await site.plane.edit(
      KUBEADM_CONFIG,
      'controlPlaneEndpoint: ',
      'controlPlaneEndpoint: https://',
    );
    return failedInit(site);
  },
  fix: [
    {
      follow: /without https:\/\//,
      byHand: ({ plane }) => plane.edit(KUBEADM_CONFIG, 'https://', ''),
    },
  ],
  resume: installCluster,
} satisfies Fault;
