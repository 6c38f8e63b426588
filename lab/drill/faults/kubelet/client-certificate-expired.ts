import type { Fault } from '../../fault.js';
import { awaitCondition } from '../../props/node-states.js';

const CURRENT = '/var/lib/kubelet/pki/kubelet-client-current.pem';
const ISSUE_EXPIRED = `cd /etc/kubernetes/pki
  day() { date -ud "$1 days ago" +%Y%m%d%H%M%SZ; }
  openssl req -x509 -CA ca.crt -CAkey ca.key -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc \\
    -subj /O=system:nodes/CN=system:node:worker-1 -not_before $(day 368) -not_after $(day 3) \\
    -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=clientAuth \\
    -out /tmp/old.crt -keyout /tmp/old.key
  cat /tmp/old.crt /tmp/old.key`;

export default {
  truth: "A worker comes back after its kubelet's client certificate has expired.",
  answers: ['rotation/kubelet-client-expired'],
  consequences: ['tls/expired-certificate', 'node/kubelet-down'],
  node: 'worker-1',
  age: 20,
  async cause(site) {
    const expired = await site.plane.sh(ISSUE_EXPIRED);
    await site.worker.sh(
      `systemctl stop kubelet; cat >${CURRENT}; systemctl start kubelet`,
      expired,
    );
    await awaitCondition(site, 'worker-1', 'Ready=Unknown');
  },
  fix: [
    { run: /kubeadm kubeconfig user/, on: 'cp-1' },
    {
      follow: /Copy new-kubelet\.conf/,
      byHand: async ({ plane, worker }) =>
        worker.write('/root/new-kubelet.conf', await plane.sh('cat new-kubelet.conf'), '600'),
    },
    { run: /install .*new-kubelet\.conf/, on: 'worker-1' },
    { follow: /Once .* is back/, byHand: ({ worker }) => worker.until(`test -e ${CURRENT}`) },
    { run: /sed -i/, on: 'worker-1' },
  ],
} satisfies Fault;
