import type { Fault } from '../../fault.js';
import { awaitEvent } from '../../props/pod-network.js';
import { installWebhook } from '../../props/policy-webhook.js';

export default {
  truth: 'A webhook that is asked about all pods lost its only pod, and so refuses the next one.',
  answers: ['admission/webhook-unreachable'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 30,
  async cause(site) {
    await installWebhook(site, { exempt: [] });
    await site.kubectl('-n policy scale deployment/gate --replicas=0');
    await site.plane.until('[ -z "$(kubectl -n policy get pods -o name)" ]');
    await site.kubectl('-n policy scale deployment/gate --replicas=1');
    await awaitEvent(site, 'failed calling webhook');
  },
  fix: [
    { run: /patch validatingwebhookconfiguration/, on: 'workstation' },
    { run: /annotate/, on: 'workstation' },
  ],
} satisfies Fault;
