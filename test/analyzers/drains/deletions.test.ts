import { describe, expect, test } from 'vitest';
import { ago, condition, object, withConditions } from '../../core/diagnosis/object-builders.js';
import { verdicts } from '../../support/diagnose-text.js';
import { diagnoseDump, running } from './objects.js';

type Items = Parameters<typeof diagnoseDump>[0];

const FINALIZER = 'likely upgrade/deletion-held-by-finalizer';
const HOOK = 'likely machine/deletion-hook-left';
const HOOKS = 'delete.hook.machine.cluster.x-k8s.io';
const CAPI = running('tools/capi-controller-manager-0');

const deleted = (minutes: number, ...finalizers: string[]) => ({
  deletionTimestamp: ago(minutes),
  finalizers,
});

function namespace(minutes: number, ...conditions: object[]) {
  const content = {
    spec: { finalizers: ['kubernetes'] },
    status: { phase: 'Terminating', conditions },
  };
  return object('Namespace', 'shop', content, deleted(minutes));
}

function holding(minutes: number, resource: string, finalizer: string) {
  const remaining = `Some resources are remaining: ${resource} has 1 resource instances`;
  const held = `Some content in the namespace has finalizers remaining: ${finalizer} in 1 resource instances`;
  return namespace(
    minutes,
    condition('NamespaceContentRemaining=True', minutes, 'SomeResourcesRemain', remaining),
    condition('NamespaceFinalizersRemaining=True', minutes, 'SomeFinalizersRemain', held),
  );
}

const bucket = (minutes: number) =>
  holding(minutes, 'buckets.minio.example.com', 'minio.example.com/empty');

function machine(minutes: number, annotations: object, reason = 'WaitingForPreDrainHook') {
  const metadata = { ...deleted(minutes, 'machine.cluster.x-k8s.io'), annotations };
  return object(
    'Machine.cluster.x-k8s.io',
    'tools/m-1',
    withConditions(condition('Deleting=True', minutes, reason)),
    metadata,
  );
}

describe('a deletion that is held', () => {
  test.each<[string, Items, string, string]>([
    [
      'the content of a namespace',
      [bucket(2.5)],
      FINALIZER,
      'minio.example.com/empty on its buckets.minio.example.com, and no pod of',
    ],
    [
      'an operator that is down',
      [bucket(9), running('tools/minio-operator-0', false)],
      FINALIZER,
      'pod tools/minio-operator-0 is not ready',
    ],
    [
      'an operator that runs',
      [bucket(9), running('tools/minio-operator-0')],
      FINALIZER,
      'although pod tools/minio-operator-0 runs',
    ],
    [
      "a namespace's own finalizer",
      [object('Namespace', 'shop', {}, deleted(2, 'controller.cattle.io/namespace-auth'))],
      FINALIZER,
      'no pod of Rancher or its agent',
    ],
    [
      'a node',
      [object('Node', 'w-1', {}, deleted(20, 'inventory.example.com/release'))],
      FINALIZER,
      'Node w-1 is stuck Terminating on the finalizer inventory',
    ],
    [
      'a system pod',
      [
        object(
          'Pod',
          'kube-system/agent-0',
          {},
          { ...deleted(9, 'audit.example.com/ship'), deletionGracePeriodSeconds: 0 },
        ),
      ],
      FINALIZER,
      'Pod kube-system/agent-0',
    ],
    [
      'a machine without Cluster API',
      [machine(2, {}, 'DrainingNode')],
      FINALIZER,
      "no pod of Cluster API's controller",
    ],
    [
      "a machine's hook",
      [CAPI, machine(20, { [`pre-drain.${HOOKS}/move`]: 'ceph-mover' })],
      HOOK,
      'no pod of the controller of ceph-mover',
    ],
  ])('%s', async (_name, items, verdict, summary) => {
    const report = await diagnoseDump(items);
    expect(verdicts(report)).toEqual([verdict]);
    expect(report.failures).toHaveLength(1);
    expect(report.findings[0]?.summary).toContain(summary);
    // The owner comes first, and what is left behind before the command.
    expect(report.findings[0]?.fix[0]).not.toMatch(/patch|replace|annotate/);
    expect(report.findings[0]?.fix.at(-1)).toMatch(/^# .*leaves behind .*\nkubectl/);
  });

  test.each<[string, Items]>([
    [
      "a volume claim's protection",
      [holding(9, 'persistentvolumeclaims.', 'kubernetes.io/pvc-protection')],
    ],
    [
      "etcd's hook",
      [
        CAPI,
        machine(2, { [`pre-terminate.${HOOKS}/kcp-cleanup`]: '' }, 'WaitingForPreTerminateHook'),
      ],
    ],
  ])('%s is never to be removed', async (_name, items) => {
    const { findings } = await diagnoseDump(items);
    expect(findings).toHaveLength(1);
    expect(findings[0]?.fix.join()).not.toMatch(/patch|replace|annotate/);
  });

  test('a namespace that a dead APIService holds has that as its root', async () => {
    const missing = 'service/metrics-server in "kube-system" is not present';
    const failure =
      'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1';
    const report = await diagnoseDump([
      namespace(
        9,
        condition('NamespaceDeletionDiscoveryFailure=True', 9, 'DiscoveryFailed', failure),
      ),
      object('APIService.apiregistration.k8s.io', 'v1beta1.metrics.k8s.io', {
        spec: { service: { name: 'metrics-server', namespace: 'kube-system' } },
        ...withConditions(condition('Available=False', 30, 'ServiceNotFound', missing)),
      }),
    ]);
    expect(report.findings.map(({ cause }) => cause)).toEqual(['api/aggregated-api-down']);
    expect(report.failures).toHaveLength(1);
  });
});

describe('a deletion that is well', () => {
  test.each([
    ['node', object('Node', 'w-1', {}, deleted(2, 'inventory.example.com/release'))],
    ['namespace', bucket(1.5)],
  ])(
    'of a %s only warns at first, as its controller may have another name',
    async (_kind, held) => {
      const report = await diagnoseDump([held]);
      expect(report.verdict).toBe('healthy');
      expect(report.findings).toMatchObject([{ severity: 'warning' }]);
    },
  );

  test.each<[string, Items]>([
    [
      'drains a machine that has a finalizer of an unknown controller',
      [
        CAPI,
        {
          ...machine(3, {}, 'DrainingNode'),
          metadata: {
            namespace: 'tools',
            name: 'm-1',
            ...deleted(3, 'machine.cluster.x-k8s.io', 'ipam.example.com/lease'),
          },
        },
      ],
    ],
    [
      "is that of RKE2's node",
      [object('Node', 'w-1', {}, deleted(2, 'wrangler.cattle.io/cisnetworkpolicy-node'))],
    ],
    ['has only begun', [bucket(0.5)]],
    [
      'waits for a managed controller',
      [holding(3, 'services.', 'networking.gke.io/neg-finalizer')],
    ],
    ['has an operator at work', [bucket(3), running('tools/minio-operator-0')]],
    [
      "waits for the cloud's controller",
      [holding(3, 'services.', 'service.kubernetes.io/load-balancer-cleanup')],
    ],
    [
      'has not reached its hook',
      [CAPI, machine(3, { [`pre-terminate.${HOOKS}/move`]: 'mover' }, 'DrainingNode')],
    ],
    ["is that of K3s's node", [object('Node', 'w-1', {}, deleted(2, 'wrangler.cattle.io/node'))]],
    [
      "is only an application's",
      [
        object(
          'Pod',
          'shop/web-0',
          {},
          { ...deleted(90, 'a.example.com/b'), deletionGracePeriodSeconds: 0 },
        ),
      ],
    ],
  ])('%s', async (_name, items) => {
    const report = await diagnoseDump(items);
    expect(verdicts(report)).toEqual([]);
    expect(report.verdict).toBe('healthy');
  });
});
