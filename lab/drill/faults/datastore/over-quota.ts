import type { Fault } from '../../fault.js';
import { ETCDCTL, startPod, stopPod } from '../../props/static-pods.js';

export default {
  truth: 'A job rewrote a large ConfigMap until etcd reached its quota.',
  answers: ['etcd/quota-exceeded'],
  consequences: ['control-plane/scheduler-down', 'control-plane/controller-manager-down'],
  node: 'cp-1',
  age: 60,
  async cause({ plane }) {
    await stopPod(plane, 'etcd');
    await plane.sh(`sed -i 's/^    - etcd$/&\\n    - --quota-backend-bytes=16777216/' etcd.yaml`);
    await startPod(plane, 'etcd');
    await plane.until('kubectl get --raw=/readyz');
    await plane.until(`head -c 700000 /dev/urandom >state
      kubectl create configmap state --from-file=state --dry-run=client -o yaml |
        kubectl apply --server-side -f - || true
      ${ETCDCTL} alarm list | grep NOSPACE`);
  },
  fix: [{ run: /alarm disarm$/m, on: 'cp-1' }],
} satisfies Fault;
