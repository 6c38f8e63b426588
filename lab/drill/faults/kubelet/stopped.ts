import type { Fault } from '../../fault.js';

export default {
  truth: 'The kubelet of a worker is stopped and disabled. containerd is fine.',
  answers: ['node/service-not-enabled'],
  node: 'worker-1',
  async cause({ worker }) {
    await worker.sh('systemctl disable --now kubelet');
  },
  fix: [{ run: /systemctl enable --now/, on: 'worker-1' }],
} satisfies Fault;
