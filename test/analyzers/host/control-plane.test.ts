import { expect, test } from 'vitest';
import { base64, makeCa, makeLeaf } from '../../../lab/certificates.js';
import { diagnose } from '../../../src/node/app/diagnose.js';
import { verdicts } from '../../support/diagnose-text.js';
import { machine, running, type Files } from './machine.js';

const MANIFEST = '/etc/kubernetes/manifests/kube-scheduler.yaml';
const KUBECONFIG = '/etc/kubernetes/scheduler.conf';
const POD = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'kube-scheduler' },
  spec: { containers: [{ name: 'kube-scheduler', command: ['kube-scheduler'] }] },
};
const SERVER = {
  ...running('kubelet'),
  '/proc/60/comm': 'containerd\n',
  '/proc/60/cmdline': 'containerd',
  '/var/lib/kubelet/config.yaml': 'staticPodPath: /etc/kubernetes/manifests\n',
  '/etc/kubernetes/kubelet.conf': { users: [{ user: { token: 'x' } }] },
  [KUBECONFIG]: {},
};
const RUNS = { '/proc/80/comm': 'kube-scheduler\n' };

const read = (files: Files) => diagnose([], { host: { root: machine(SERVER, files) } });

test.each<[string, Files, string[]]>([
  ['it runs', { [MANIFEST]: POD, ...RUNS }, []],
  ['it runs without a manifest', RUNS, []],
  ['the machine never had one', { [KUBECONFIG]: undefined }, []],
  ['its manifest is gone', {}, ['proven control-plane/static-pod-missing']],
  [
    'its manifest has a tab',
    { [MANIFEST]: 'kind: Pod\nspec:\n\t- a: b\n  c: d\n' },
    ['proven config/invalid-static-pod-manifest'],
  ],
  [
    'its service is stopped',
    { '/etc/systemd/system/kube-scheduler.service': '[Service]\n' },
    ['likely control-plane/scheduler-down'],
  ],
])('the scheduler on its node: %s', async (_title, files, expected) => {
  expect(verdicts(await read(files))).toEqual(expected);
});

test('a manifest that was moved aside is put back', async () => {
  const { findings } = await read({ '/root/kube-scheduler.yaml.bak': POD });
  expect(findings[0].fix.join()).toContain(`mv /root/kube-scheduler.yaml.bak ${MANIFEST}`);
});

test("a manifest in /tmp is put back only if it is root's", async () => {
  const { findings } = await read({ '/tmp/kube-scheduler.yaml': POD });
  expect(findings[0].fix.join()).toContain(`-type f -user root -exec mv -v {} ${MANIFEST}`);
});

test('a kubelet that looks in another folder is told the right one', async () => {
  const config = { '/var/lib/kubelet/config.yaml': 'staticPodPath: /etc/kubernetes/manifest\n' };
  const { findings } = await read({ [MANIFEST]: POD, ...config });
  expect(findings[0].fix.join()).toContain('set staticPodPath to /etc/kubernetes/manifests');
});

test('the certificate in its kubeconfig is checked against the CA', async () => {
  const [ca, other] = await Promise.all([
    makeCa({ commonName: 'kubernetes' }),
    makeCa({ commonName: 'other' }),
  ]);
  const { cert } = await makeLeaf({ commonName: 'system:kube-scheduler' }, other);
  const report = await read({
    ...RUNS,
    '/etc/kubernetes/pki/ca.crt': ca.cert,
    [KUBECONFIG]: { users: [{ user: { 'client-certificate-data': base64(cert) } }] },
  });
  expect(verdicts(report)).toEqual(['proven tls/unknown-authority']);
  expect(report.findings[0].fix.join()).toContain('kubeadm certs renew scheduler.conf');
});
