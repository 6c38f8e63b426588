import { mustSucceed } from '../../../site/kubeadm.js';
import type { Fault } from '../../fault.js';
import { awaitEvent } from '../../props/pod-network.js';
import { installWebhook, issueCertificate } from '../../props/policy-webhook.js';

const CAUSE = 'rotation/stale-ca-bundle';

export default {
  truth: 'A webhook got a certificate from a new CA, and its caBundle still holds the old one.',
  answers: [CAUSE],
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
  fix: [
    {
      follow: /unstick fix rotation\/stale-ca-bundle/,
      // It asks before it writes, and the drill has no terminal.
      async byHand({ workstation }) {
        const { status, stdout, stderr } = await workstation.run('unstick', 'fix', CAUSE, '--yes');
        mustSucceed({ status: status ?? 1, output: stdout + stderr });
      },
    },
  ],
} satisfies Fault;
