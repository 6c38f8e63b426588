import type { Fault } from '../../fault.js';
import { awaitWarning, KUBELET_CONFIG } from '../../props/node-states.js';

export default {
  truth:
    "A worker's kubelet is set to cgroupfs while containerd uses systemd, and the machine restarts.",
  answers: ['node/cgroup-driver-mismatch'],
  node: 'worker-1',
  age: 60,
  async cause(site) {
    await site.worker.edit(KUBELET_CONFIG, 'cgroupDriver: systemd', 'cgroupDriver: cgroupfs');
    await site.worker.reboot();
    await awaitWarning(site, 'expected cgroupsPath');
  },
  fix: [
    {
      follow: /cgroupDriver: systemd/,
      byHand: ({ worker }) => worker.edit(KUBELET_CONFIG, 'cgroupfs', 'systemd'),
    },
    {
      follow: /restart the runtime and the kubelet/,
      byHand: ({ worker }) => worker.sh('systemctl restart containerd kubelet'),
    },
  ],
} satisfies Fault;
