import type { Fault } from '../../fault.js';
import { drainAndUncordon, failingDrain, makeRoom } from '../../props/drains.js';
import { installWebhook } from '../../props/policy-webhook.js';

const ON_EVICTIONS = JSON.stringify([
  { op: 'replace', path: '/webhooks/0/rules/0/resources', value: ['pods/eviction'] },
]);
const ON_THE_PLANE = JSON.stringify({
  spec: { template: { spec: { nodeSelector: { 'kubernetes.io/hostname': 'cp-1' } } } },
});
const REFUSAL = '"allowed":false,"status":{"code":429,"message":"the pod is still in use"}';

export default {
  truth: 'An admission webhook denies every eviction, and its operator never moves the pods.',
  answers: ['upgrade/eviction-denied-by-webhook'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 30,
  async cause(site) {
    await installWebhook(site);
    await makeRoom(site);
    await site.plane
      .sh(`kubectl patch validatingwebhookconfiguration gate --type=json -p '${ON_EVICTIONS}'
      kubectl -n policy get configmap gate -o jsonpath='{.data.haproxy\\.cfg}' >haproxy.cfg
      sed -i 's/"allowed":true/${REFUSAL}/' haproxy.cfg
      kubectl -n policy create configmap gate --from-file=haproxy.cfg --dry-run=client -o yaml | kubectl replace -f -
      kubectl -n policy patch deployment gate -p '${ON_THE_PLANE}'
      kubectl -n policy rollout status deployment/gate --timeout=200s`);
    await site.plane
      .until(`kubectl drain worker-1 --ignore-daemonsets --dry-run=server --timeout=3s 2>&1 |
      grep 'still in use'`);
    return failingDrain(site);
  },
  fix: [{ run: /delete pod/, on: 'workstation' }],
  resume: drainAndUncordon,
} satisfies Fault;
