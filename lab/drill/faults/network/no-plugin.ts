import type { Fault } from '../../fault.js';

export default {
  truth: 'The network plugin was uninstalled with its files, and no other was installed.',
  answers: ['network/cni-not-ready'],
  node: 'worker-1',
  async cause(site) {
    await site.kubectl('delete -f network-plugin.yaml');
    for (const node of site.nodes) await node.sh('rm /etc/cni/net.d/*');
    await site.plane.until('kubectl wait nodes --all --for=condition=Ready=false --timeout=20s');
  },
  fix: [
    {
      follow: /Install exactly one network plugin/,
      byHand: (site) => site.kubectl('apply -f network-plugin.yaml'),
    },
  ],
} satisfies Fault;
