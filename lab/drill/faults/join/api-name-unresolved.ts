import type { Fault } from '../../fault.js';
import { nodeIsSilent } from '../../props/joining.js';

export default {
  truth: 'A worker was given a DNS server that does not run, and its kubelet has restarted since.',
  answers: ['network/dns-failure'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.worker.edit('/etc/resolv.conf', site.gateway.address, site.plane.address);
    await site.worker.sh('systemctl restart kubelet');
    await nodeIsSilent(site, 'worker-1');
  },
  fix: [
    {
      follow: /a DNS server that knows it/,
      async byHand({ worker, plane, gateway }) {
        await worker.edit('/etc/resolv.conf', plane.address, gateway.address);
      },
    },
  ],
} satisfies Fault;
