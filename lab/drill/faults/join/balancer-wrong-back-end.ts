import type { Fault } from '../../fault.js';

const CONFIG = '/etc/haproxy/haproxy.cfg';

export default {
  truth:
    "haproxy sends the API's traffic to port 8443 of the control plane, where nothing listens.",
  answers: ['network/api-balancer-misconfigured'],
  node: 'cp-1',
  // Its kubelet calls its own API server, and not the balancer.
  hiddenFrom: 'node',
  age: 50,
  async cause(site) {
    await site.useBalancer();
    await site.worker.sh('systemctl restart kubelet');
    await site.gateway.edit(CONFIG, /:6443 check/g, ':8443 check');
    await site.gateway.sh('systemctl restart haproxy');
    await site.plane.until('! kubectl get --raw=/livez --request-timeout=5s');
  },
  fix: [
    {
      follow: /Pass TCP 6443 through/,
      async byHand({ gateway }) {
        await gateway.edit(CONFIG, /:8443 check/g, ':6443 check');
        await gateway.sh('systemctl restart haproxy');
      },
    },
  ],
} satisfies Fault;
