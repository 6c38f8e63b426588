import type { Bustle } from '../../fault.js';

export default {
  truth: 'Two more control planes have just joined, behind haproxy.',
  node: 'cp-2',
  age: 10,
  async start(site) {
    await site.useBalancer();
    await site.addNode('cp-2', 'control-plane');
    await site.addNode('cp-3', 'control-plane');
    await site.allIsUp();
  },
} satisfies Bustle;
