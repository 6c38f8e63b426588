import type { Fault } from '../../fault.js';
import { awaitEvent } from '../../props/pod-network.js';
import { installWebhook, issueCertificate } from '../../props/policy-webhook.js';

export default {
  truth: 'A webhook got a certificate from a new CA, and its caBundle still holds the old one.',
  answers: ['rotation/stale-ca-bundle'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 30,
  async cause(site) {
    await installWebhook(site);
    await issueCertificate(site);
    await site.kubectl('-n policy rollout restart deployment/gate');
    await site.plane.until('! kubectl -n shop run trial --image=none --dry-run=server');
    await site.kubectl('-n shop rollout restart deployment/web');
    await awaitEvent(site, 'x509');
  },
  fix: [{ run: /unstick fix/, on: 'workstation' }],
} satisfies Fault;
