import type { Fault } from '../../fault.js';
import { drainAndUncordon, failingDrain, makeRoom } from '../../props/drains.js';

const PATCH = JSON.stringify({ metadata: { finalizers: ['backup.example.com/snapshot'] } });

export default {
  truth: 'An evicted pod has the finalizer of a backup tool that was uninstalled.',
  answers: ['upgrade/pod-stuck-terminating', 'upgrade/deletion-held-by-finalizer'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 60,
  async cause(site) {
    await makeRoom(site);
    await site.kubectl(`-n shop patch $(kubectl -n shop get pods -o name | head -1) -p '${PATCH}'`);
    return failingDrain(site);
  },
  fix: [{ run: /patch pod/, on: 'workstation' }],
  resume: drainAndUncordon,
} satisfies Fault;
