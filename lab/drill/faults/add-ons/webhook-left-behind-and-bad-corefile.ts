import type { Fault } from '../../fault.js';
import { editCorefile, replaceDnsPods } from '../../props/pod-network.js';
import { installWebhook } from '../../props/policy-webhook.js';

const webhook: Fault = {
  truth:
    "A webhook's namespace was deleted, and its configuration was left. Nothing has called it.",
  answers: ['admission/webhook-unreachable'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 45,
  async cause(site) {
    await installWebhook(site, { exempt: ['policy', 'kube-system'] });
    await site.kubectl('delete namespace policy');
  },
  fix: [{ run: /delete validatingwebhookconfiguration/, on: 'workstation' }],
};

const corefile: Fault = {
  truth: 'The Corefile was given the plugin proxy, which CoreDNS no longer has.',
  answers: ['network/corefile-invalid'],
  node: 'worker-1',
  hiddenFrom: 'node',
  age: 45,
  async cause(site) {
    await editCorefile(site, 's|forward \\. |proxy . |');
    await replaceDnsPods(site);
    await site.plane.until('kubectl -n kube-system get pods | grep coredns.*CrashLoopBackOff');
  },
  fix: [
    {
      follow: /proxy became forward/,
      byHand: (site) => editCorefile(site, 's|proxy \\. |forward . |'),
    },
    { run: /rollout restart/, on: 'workstation' },
  ],
};

export default [webhook, corefile] satisfies [Fault, Fault];
