import { expect, test } from 'vitest';
import type { CauseId } from '../../src/core/catalogue/cause.js';
import type { Distribution } from '../../src/core/snapshot/distributions.js';
import { BUILT_IN } from '../../src/node/app/knowledge.js';
import { diagnoseText } from '../support/diagnose-text.js';

function adviceOf(id: CauseId, distribution: Distribution | 'any'): string {
  const cause = BUILT_IN.catalogue.causes.find((one) => one.id === id);
  return (cause?.fixes[distribution] ?? []).join('\n');
}

test('a slow etcd disk gets no storage class that Harvester refuses, or that blocks its upgrade', () => {
  const advice = adviceOf('etcd/slow-disk', 'harvester');
  expect(advice).not.toContain('strict-local');
  expect(advice).toMatch(/best-effort.*two replicas or more.*refuses to upgrade/);
});

test("a kubelet.conf made by kubeadm gets the cluster's address before it is installed", () => {
  expect(adviceOf('rotation/kubelet-client-expired', 'kubeadm')).toMatch(
    /kubeadm kubeconfig user.*server address and cluster name.*aside.*install -m 600/s,
  );
});

test.each(['join/token-invalid', 'join/ca-hash-mismatch', 'join/wrong-server-address'] as const)(
  '%s does not let a control plane node join as a worker unawares',
  (id) => {
    expect(adviceOf(id, 'kubeadm')).toMatch(/--control-plane.*--print-join-command/s);
  },
);

test("the bindings for approval are restored without kubeadm's phase, which rewrites cluster-info", () => {
  const advice = adviceOf('csr/client-unapproved', 'kubeadm');
  expect(advice).not.toContain('phase bootstrap-token');
  expect(advice).toMatch(/:nodeclient --group=system:bootstrappers.*:selfnodeclient/s);
});

test("a new API server certificate is made from its own node's address", () => {
  expect(adviceOf('tls/san-mismatch', 'kubeadm')).toMatch(
    /advertiseAddress.*that very node.*phase certs/s,
  );
});

test.each(['k3s', 'rke2'] as const)('a former %s server joins without its database', (runtime) => {
  expect(adviceOf('join/token-invalid', runtime)).toContain(`${runtime}/server aside`);
});

test('an expired CA is not left to a renewal that keeps it', () => {
  expect(adviceOf('tls/expired-certificate', 'any')).toMatch(/the CA.*replace that first/);
});

test('expired Ignition files are made anew in another folder, and the old one is kept', async () => {
  const { findings } = await diagnoseText(
    'WARNING Bootstrap Ignition-Config Certificate a.crt expired at 2024-03-04T09:00:00Z.',
  );
  const advice = findings[0].fix.join('\n');
  expect(advice).toMatch(/new, empty folder.*Keep the old folder/);
  expect(advice).not.toMatch(/kubeadm|k3s|CSR/);
});
