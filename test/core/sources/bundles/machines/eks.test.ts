import { expect, test } from 'vitest';
import { diagnose } from '../../../../../src/node/app/diagnose.js';
import { faults, folderOf, named, readCluster, yamlList } from '../support.js';
import * as archives from './eks.js';
import { FORMS, iso, node, packed, reportOn, without } from './support.js';

const { HEALTHY, NAME, NO_ENDPOINT, PODS, UNAUTHORIZED } = archives;

test.each(Object.entries(FORMS))('an unmapped role leads in a %s', async (_, pack) => {
  const { failures } = await diagnose([await pack(UNAUTHORIZED)]);
  expect(failures).toMatchObject([
    { cause: 'join/identity-not-mapped', subjects: [{ name: NAME }] },
  ]);
});

test.each([
  ['cannot reach the endpoint', NO_ENDPOINT, 'i/o timeout', 'network/port-blocked'],
  ['has no NodeConfig', archives.BAD_USER_DATA, 'no config in chain', 'eks/user-data-wrong-format'],
  ['has no network plugin', archives.NO_PLUGIN, 'network not ready', 'network/cni-not-ready'],
  [
    'ran pods, and is now refused',
    { ...UNAUTHORIZED, ...PODS },
    'Unauthorized',
    'join/identity-not-mapped',
  ],
  [
    'is refused, by its syslog alone',
    without(UNAUTHORIZED, /kubelet\.log/),
    'Unauthorized',
    'join/identity-not-mapped',
  ],
])('a node fails that %s', async (_, files, error, cause) => {
  const { verdict, failures, findings } = await reportOn(files);
  expect(verdict).toBe('failing');
  expect(failures[0]?.error).toContain(error);
  expect(findings[0]?.cause).toBe(cause);
});

test.each([
  ['joined', HEALTHY, 'healthy'],
  ['joined, without logs of pods', without(HEALTHY, /aws-node/), 'healthy'],
  [
    'shows only its runtime',
    { ...without(HEALTHY, /var_log/), './kubelet/kubelet.log': '' },
    'unknown',
  ],
  ['joined before its journal begins', archives.LONG_RUNNING, 'unknown'],
])('a node that %s raises no alarm', async (_, files, verdict) => {
  expect(await reportOn(files)).toMatchObject({ verdict, failures: [], findings: [] });
});

test.each([UNAUTHORIZED, NO_ENDPOINT, HEALTHY])(
  "the kubelet's log says the same when it is pasted (%#)",
  async (files) => {
    const pasted = await diagnose([named(files['./kubelet/kubelet.log'] ?? '')]);
    const gathered = await reportOn(files);
    expect(gathered.verdict).toBe(pasted.verdict);
    expect(gathered.failures[0]?.error).toBe(pasted.failures[0]?.error);
  },
);

test('the list of nodes settles what an old journal cannot', async () => {
  const nodes = yamlList({ apiVersion: 'v1', kind: 'Node', ...node(NAME, '192.0.2.10') });
  const inputs = [await packed(archives.LONG_RUNNING), named(nodes)];
  expect((await diagnose(inputs)).verdict).toBe('healthy');
});

test('"now" is the time of its probe, or else that in its name', async () => {
  const name = 'eks_i-0123456789abcdef0_2025-03-04_0931-UTC_0.7.9.tar.gz';
  const probed = await readCluster(await packed(HEALTHY, name));
  const unprobed = await readCluster(await packed(without(HEALTHY, /curl/), name));
  expect([probed.now, unprobed.now]).toEqual([iso(1805), iso(1860)].map(Date.parse));
});

test("a pod's log counts once, though it is there twice", async () => {
  const logs = Object.keys(PODS).map((path) => [path, `${iso(60)} stdout F widget failed\n`]);
  const cluster = await readCluster(await packed({ ...HEALTHY, ...Object.fromEntries(logs) }));
  const origin = { namespace: 'kube-system', pod: 'aws-node-x7k2p', node: 'i-0123456789abcdef0' };
  expect(faults(cluster)).toMatchObject([{ origin, count: 1 }]);
});

test("someone's own kubelet/kubelet.log makes no bundle", async () => {
  const cluster = await readCluster(folderOf({ 'kubelet/kubelet.log': 'widget failed\n' }));
  expect(cluster.input).toBe('paste');
});
