import type { Fault } from '../../fault.js';
import { stopPod } from '../../props/static-pods.js';

export default {
  truth: "The scheduler's manifest was moved away, and new pods stay Pending.",
  answers: ['control-plane/static-pod-missing', 'control-plane/scheduler-down'],
  node: 'cp-1',
  age: 70,
  async cause(site) {
    await stopPod(site.plane, 'kube-scheduler');
    await site.kubectl('-n shop rollout restart deployment/web');
  },
  fix: [{ run: /^sudo mv /m, on: 'cp-1' }],
} satisfies Fault;
