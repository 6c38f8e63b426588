import type { Fault } from '../../fault.js';
import { failedJoin } from '../../props/joining.js';
import { newMachine } from '../../props/new-machine.js';

import { mustSucceed } from '../../../site/kubeadm.js';
import { API_HOST } from '../../../site/network.js';
import type { Site } from '../../../site/site.js';

const NEW_NAME = 'cp-1.lab.test';

const joinAtNewName = async (site: Site) => (await site.joinCommand()).replace(API_HOST, NEW_NAME);

export default {
  truth: "A machine joins at a name that the API server's certificate does not list.",
  answers: ['tls/san-mismatch'],
  consequences: ['node/kubelet-not-configured'],
  node: 'worker-2',
  hiddenFrom: 'cluster',
  age: 0,
  cause: async (site) => failedJoin(await newMachine(site, 'worker-2'), await joinAtNewName(site)),
  fix: [
    {
      follow: /apiServer\.certSANs/,
      byHand: ({ plane }) =>
        plane.edit('/root/kubeadm.yaml', /^dns:/m, `apiServer: { certSANs: [${NEW_NAME}] }\ndns:`),
    },
    {
      run: /phase certs apiserver/,
      on: 'cp-1',
      fill: () => ({ 'kubeadm-config': 'kubeadm.yaml' }),
    },
  ],
  async resume(site) {
    mustSucceed(await site.machine('worker-2').attempt(await joinAtNewName(site)));
  },
} satisfies Fault;
