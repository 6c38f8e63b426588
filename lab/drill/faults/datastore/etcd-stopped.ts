import type { Fault } from '../../fault.js';
import { stopPod } from '../../props/static-pods.js';

export default {
  truth: 'The manifest of etcd was moved away for a backup, and never put back.',
  answers: ['control-plane/static-pod-missing', 'etcd/not-running'],
  consequences: ['control-plane/api-server-down'],
  node: 'cp-1',
  age: 30,
  cause: ({ plane }) => stopPod(plane, 'etcd'),
  fix: [{ run: /^sudo mv /m, on: 'cp-1' }],
} satisfies Fault;
