import type { Fault } from '../../fault.js';
import { failedInit, installCluster } from '../../props/first-install.js';

const BALANCER = `global
  maxconn 100
listen api
  bind :6443
  server cp-2 192.168.77.12:6443
`;

export default {
  truth: 'haproxy listens on 6443 of the machine on which kubeadm init is run.',
  answers: ['node/port-in-use'],
  site: { hasCluster: false },
  consequences: ['node/kubelet-not-configured'],
  node: 'cp-1',
  age: 0,
  async cause(site) {
    await site.plane.write('/etc/haproxy/haproxy.cfg', BALANCER);
    await site.plane.sh('systemctl enable haproxy; systemctl restart haproxy');
    return failedInit(site);
  },
  fix: [
    {
      follow: /Stop and disable the process that holds port 6443/,
      byHand: ({ plane }) => plane.sh('systemctl disable --now haproxy'),
    },
  ],
  resume: installCluster,
} satisfies Fault;
