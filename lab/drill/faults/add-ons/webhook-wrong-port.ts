import type { Fault } from '../../fault.js';
import { awaitEvent } from '../../props/pod-network.js';
import { installWebhook } from '../../props/policy-webhook.js';

export default {
  truth: "A webhook's Service sends calls to port 9443, and its pod listens on 8443.",
  answers: ['admission/webhook-unreachable'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 30,
  async cause(site) {
    await installWebhook(site);
    const patch = { spec: { ports: [{ port: 443, targetPort: 9443 }] } };
    await site.kubectl(`-n policy patch service gate -p '${JSON.stringify(patch)}'`);
    // The API server keeps its connection to the old pod.
    await site.kubectl('-n policy rollout restart deployment/gate');
    await site.kubectl('-n policy rollout status deployment/gate --timeout=200s');
    await site.plane.until('! kubectl -n shop run trial --image=none --dry-run=server');
    await site.kubectl('-n shop rollout restart deployment/web');
    await awaitEvent(site, 'failed calling webhook');
  },
  fix: [{ run: /patch service/, on: 'workstation' }],
} satisfies Fault;
