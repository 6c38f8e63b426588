import { describe, expect, test } from 'vitest';
import { diagnose } from '../../../../../src/node/app/diagnose.js';
import { faults, named, readCluster, under, type Files } from '../support.js';
import * as bundles from './log-bundle.js';
import { by, FORMS, iso, packed, reportOn, without } from './support.js';

const { ROOT, HEALTHY, container, journals, pullFails } = bundles;
const DENIED = pullFails(
  'reading manifest 4.18.2 in registry.example.com/ocp/release: unauthorized: access to the requested resource is not authorized',
);
const judged = (files: Files) => reportOn(under(ROOT, files));

test.each(Object.entries(FORMS))('a refused pull secret leads in a %s', async (_, pack) => {
  const { verdict, failures } = await diagnose([await pack(under(ROOT, DENIED))]);
  expect(verdict).toBe('failing');
  expect(failures[0]).toMatchObject({ cause: 'registry/pull-denied', component: 'bootkube' });
  expect(failures[0]?.evidence[0]?.source).toBe('bootstrap/journals/release-image.log:59');
});

test.each([
  [
    'a missing release, seen only in the whole journal',
    bundles.NODE_IMAGE_MISSING,
    'manifest unknown',
    'registry/image-missing',
  ],
  [
    'a registry that does not answer',
    pullFails(
      'pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.80:443: i/o timeout',
    ),
    'i/o timeout',
    'network/vm-no-egress',
  ],
  [
    'service records without journals',
    without(DENIED, /journals/),
    'unauthorized',
    'registry/pull-denied',
  ],
  ['an etcd that exits', bundles.ETCD_DIES, 'address already in use', 'node/port-in-use'],
  [
    'an api-int that the masters cannot resolve',
    bundles.API_INT_UNKNOWN,
    'no such host',
    'network/dns-failure',
  ],
  [
    'an api-int that bootkube cannot resolve',
    bundles.API_INT_UNRESOLVED,
    'Unable to resolve API_INT_URL',
    'network/dns-failure',
  ],
  [
    'masters that never fetch Ignition',
    bundles.NO_IGNITION,
    ':22623: i/o timeout',
    'network/port-blocked',
  ],
  [
    'nothing but consoles',
    without(bundles.NO_IGNITION, /^(?!serial)/),
    ':22623: i/o timeout',
    'boot/ignition-unreachable',
  ],
  [
    'no word of the masters, and a bootkube that started again',
    bundles.NO_MASTERS,
    'checking pod status',
    'openshift/control-plane-node-missing',
  ],
  [
    'a master that refuses the API',
    bundles.MASTER_DISTRUSTS_API,
    'certificate has expired',
    'tls/expired-certificate',
  ],
])('a bootstrap fails with %s', async (_, files, error, cause) => {
  const { verdict, failures, findings } = await judged(files);
  expect(verdict).toBe('failing');
  expect(failures[0]?.error).toContain(error);
  expect(findings[0]?.cause).toBe(cause);
});

test.each([
  ['whole', HEALTHY],
  ['with the empty lists of an API that has gone', { ...HEALTHY, 'resources/nodes.json': '' }],
  ['without objects', without(HEALTHY, /resources/)],
  ['from before service records', without(HEALTHY, /resources|services|hostname|journal\.log/)],
  [
    'made in place',
    {
      ...under('log-bundle-bootstrap', without(HEALTHY, /^serial|^clusterapi/)),
      'bootstrap/journals/bootkube.log': '',
    },
  ],
])('a completed bootstrap is healthy, %s', async (_, files) => {
  expect(await judged(files)).toMatchObject({ verdict: 'healthy', failures: [], findings: [] });
});

test.each([
  ['is under way', bundles.UNDER_WAY],
  ['shows only a master and its machine', without(HEALTHY, /^bootstrap/)],
  ['shows only the journals of a master', without(HEALTHY, /^bootstrap|^resources|containers/)],
  [
    'left only empty files',
    {
      'bootstrap/journals/bootkube.log': '-- No entries --\n',
      'bootstrap/services/bootkube.json': '',
    },
  ],
])('a bootstrap that %s is unknown', async (_, files) => {
  expect(await judged(files)).toMatchObject({ verdict: 'unknown', failures: [] });
});

test.each([
  ['release-image', DENIED],
  ['bootkube', bundles.API_INT_UNRESOLVED],
  ['bootkube', bundles.NO_MASTERS],
  ['bootkube', bundles.UNDER_WAY],
  ['bootkube', HEALTHY],
])("%s's journal says the same when it is pasted (%#)", async (unit, files) => {
  const pasted = await diagnose([named(files[`bootstrap/journals/${unit}.log`] ?? '')]);
  const gathered = await judged(files);
  expect(gathered.verdict).toBe(pasted.verdict);
  expect(gathered.failures[0]?.error).toBe(pasted.failures[0]?.error);
});

describe('its logs', () => {
  const kubelet = by('kubenswrapper[9]', [[60, 'widget failed']]);
  const read = async (files: Files) => readCluster(await packed(under(ROOT, files)));

  test('count once, in their year, and masters that are all called localhost stay apart', async () => {
    const cluster = await read({
      ...journals('control-plane/192.0.2.11', 'localhost', { kubelet }),
      ...journals('control-plane/192.0.2.12', 'localhost', { kubelet }),
      'control-plane/192.0.2.11/unit-status/kubelet.service.log':
        'Mar 04 09:01:00 localhost kubenswrapper[9]: widget failed\n',
    });
    expect(faults(cluster)).toMatchObject([
      { origin: { node: '192.0.2.11', program: 'kubenswrapper' }, count: 1, setting: 'paste' },
      { origin: { node: '192.0.2.12' }, count: 1 },
    ]);
    expect(cluster.now).toBe(Date.parse(iso(60)));
  });

  test("are of the Node with the folder's address, and background once that is Ready", async () => {
    const cluster = await read({
      ...journals('control-plane/192.0.2.11', 'localhost', { kubelet }),
      'resources/nodes.json': HEALTHY['resources/nodes.json'] ?? '',
    });
    expect(faults(cluster)).toMatchObject([{ origin: { node: 'master-0' }, setting: 'log' }]);
  });

  test("are of a container's pod, and of its latest run only", async () => {
    const cluster = await read({
      ...container('bootstrap', 'etcd', 'etcd-member', [[10, '@time widget failed on old']], 1),
      ...container('bootstrap', 'etcd', 'etcd-member', [[90, '@time widget failed on new']]),
    });
    const origin = { node: 'bootstrap', namespace: 'openshift-etcd', pod: 'etcd-member' };
    expect(faults(cluster)).toMatchObject([{ origin, values: { widget: 'new' } }]);
  });
});
