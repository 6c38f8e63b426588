import type { Fault } from '../../fault.js';
import { nodeIsSilent } from '../../props/joining.js';

const RULES = `table inet hardening {
  chain input {
    type filter hook input priority 0;
    ip saddr 192.168.77.16/28 tcp dport 6443 drop
  }
}`;

export default {
  truth: "A new nftables rule on the control plane drops the workers' packets to port 6443.",
  answers: ['network/port-blocked'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.plane.sh('nft -f -', RULES);
    await nodeIsSilent(site, 'worker-1');
  },
  fix: [
    {
      follow: /Open the port/,
      byHand: ({ plane }) => plane.sh('nft insert rule inet hardening input tcp dport 6443 accept'),
    },
  ],
} satisfies Fault;
