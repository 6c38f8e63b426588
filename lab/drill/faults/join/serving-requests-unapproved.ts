import type { Fault } from '../../fault.js';

export default {
  truth:
    "serverTLSBootstrap is turned on for a worker, and nothing approves its kubelet's request.",
  answers: ['csr/serving-unapproved'],
  node: 'worker-1',
  async cause({ worker, plane }) {
    await worker.sh(`echo 'serverTLSBootstrap: true' >>/var/lib/kubelet/config.yaml
      systemctl restart kubelet`);
    await plane.until('kubectl get csr | grep "kubelet-serving.*Pending"');
  },
  fix: [{ run: /kubectl certificate approve/, on: 'workstation' }],
  resume: ({ plane }) => plane.until('kubectl get --raw=/api/v1/nodes/worker-1/proxy/healthz'),
} satisfies Fault;
