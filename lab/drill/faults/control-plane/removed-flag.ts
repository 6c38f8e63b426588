import type { Fault } from '../../fault.js';
import { addFlag, awaitLogLine, removeFlag } from '../../props/static-pods.js';

const FLAG = '--insecure-port=0';

export default {
  truth: 'The API server is given a flag that Kubernetes has removed.',
  answers: ['config/invalid-component-flag'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 30,
  async cause({ plane }) {
    await addFlag(plane, 'kube-apiserver', FLAG);
    await awaitLogLine(plane, 'kube-apiserver', 'unknown flag');
  },
  fix: [
    {
      follow: /Remove or correct the flag/,
      byHand: ({ plane }) => removeFlag(plane, 'kube-apiserver', FLAG),
    },
  ],
} satisfies Fault;
