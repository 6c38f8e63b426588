import type { Fault } from '../../fault.js';
import { addBudget, application, drainAndUncordon } from '../../props/drains.js';
import { failingDrain, makeRoom } from '../../props/drains.js';

export default {
  truth: 'A budget covers an application that crashes, so none of its pods can be evicted.',
  answers: ['upgrade/drain-blocked-by-budget'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 45,
  async cause(site) {
    const crashing = { command: ['false'], readinessProbe: { tcpSocket: { port: 8080 } } };
    await site.apply(application('cart', crashing, {}, 2));
    await site.plane.until('kubectl -n shop get pods -l app=cart | grep CrashLoopBackOff');
    await addBudget(site, 'cart', 'cart', '--max-unavailable=1');
    await makeRoom(site);
    return failingDrain(site);
  },
  fix: [{ run: /AlwaysAllow/, on: 'workstation' }],
  async resume(site) {
    await drainAndUncordon(site);
    await site.kubectl('-n shop delete deployment cart');
  },
} satisfies Fault;
