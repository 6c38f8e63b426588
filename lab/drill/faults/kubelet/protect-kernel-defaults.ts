import type { Fault } from '../../fault.js';
import { awaitCondition, KUBELET_CONFIG } from '../../props/node-states.js';

export default {
  truth: 'A hardening guide turns protectKernelDefaults on, on a worker without its sysctls.',
  answers: ['node/kernel-defaults-mismatch'],
  consequences: ['node/kubelet-down'],
  node: 'worker-1',
  age: 20,
  async cause(site) {
    // The machine's private copy of vm.overcommit_memory.
    await site.worker.sh(`echo 0 >/run/sysctl/overcommit_memory
      echo 'protectKernelDefaults: true' >>${KUBELET_CONFIG}
      systemctl restart kubelet`);
    await awaitCondition(site, 'worker-1', 'Ready=Unknown');
  },
  fix: [{ run: /sysctl -w/, on: 'worker-1' }],
} satisfies Fault;
