import type { Exercise } from '../../fault.js';
import { addFlag, awaitLogLine, removeFlag } from '../../props/static-pods.js';
import schedulerStopped from './scheduler-stopped.js';

const FLAG = '--pod-eviction-timeout=1m';

export default [
  schedulerStopped,
  {
    truth: 'The controller manager is given a flag that Kubernetes has removed.',
    answers: ['config/invalid-component-flag'],
    consequences: ['control-plane/controller-manager-down'],
    node: 'cp-1',
    age: 70,
    async cause({ plane }) {
      await addFlag(plane, 'kube-controller-manager', FLAG);
      await awaitLogLine(plane, 'kube-controller-manager', 'unknown flag');
    },
    fix: [
      {
        follow: /Remove or correct the flag/,
        byHand: ({ plane }) => removeFlag(plane, 'kube-controller-manager', FLAG),
      },
    ],
  },
] satisfies Exercise;
