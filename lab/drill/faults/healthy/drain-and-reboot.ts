import type { Bustle } from '../../fault.js';
import { addBudget, drain, makeRoom } from '../../props/drains.js';

export default {
  truth: 'A worker was drained within its budget, and is down for its reboot.',
  node: 'cp-1',
  age: 70,
  async start(site) {
    await makeRoom(site);
    await addBudget(site, 'web', 'web', '--max-unavailable=1');
    await drain(site);
    await site.worker.powerOff();
    await site.plane.until('kubectl get node worker-1 | grep NotReady');
  },
} satisfies Bustle;
