import type { Fault } from '../../fault.js';

export default {
  truth: 'The DaemonSet kube-proxy was deleted, and the worker lost its rules in a reboot.',
  answers: ['network/service-proxy-down'],
  node: 'worker-1',
  async cause(site) {
    await site.kubectl('-n kube-system delete daemonset kube-proxy --cascade=foreground');
    await site.worker.reboot();
  },
  fix: [{ run: /phase addon kube-proxy/, on: 'cp-1' }],
} satisfies Fault;
