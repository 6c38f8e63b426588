import { describe, expect, test } from 'vitest';
import { ago, condition, created, object, waiting } from '../../core/diagnosis/object-builders.js';
import { verdicts } from '../../support/diagnose-text.js';
import { budget, cordoned, diagnoseDump, READY, running, terminating, web } from './objects.js';

type Items = Parameters<typeof diagnoseDump>[0];

const BUDGET = 'likely upgrade/drain-blocked-by-budget';
const TERMINATING = 'likely upgrade/pod-stuck-terminating';
const ONE_AT_A_TIME = budget('web', { maxUnavailable: 1 }, {});
const STRICT = budget('web', { maxUnavailable: '0%' }, { expected: 1 });
const SILENT = condition('Ready=Unknown', 4, 'NodeStatusUnknown');
const FINALIZER = { finalizers: ['backup.example.com/snapshot'] };
const CRASHING = {
  phase: 'Running',
  conditions: [condition('Ready=False', 0.2)],
  containerStatuses: [{ name: 'web', ...waiting('CrashLoopBackOff') }],
};

function pending(minutes: number) {
  const refusal = condition(
    'PodScheduled=False',
    minutes,
    'Unschedulable',
    '0/2 nodes are available: 1 Insufficient cpu.',
  );
  return web('p', {
    node: '',
    status: { phase: 'Pending', conditions: [refusal] },
    metadata: created(minutes),
  });
}

function starting(minutes: number) {
  const status = { phase: 'Running', conditions: [condition('Ready=False', minutes)] };
  return web('s', { node: 'cp-1', status, metadata: created(minutes) });
}

describe('a drain that is held', () => {
  test.each<[string, Items, string, string, string]>([
    [
      'by numbers',
      [web('a'), STRICT],
      BUDGET,
      'wants all of its 1 pod available (maxUnavailable: 0%)',
      'down while its only pod moves',
    ],
    [
      'by a replacement without a node',
      [web('a'), pending(2), ONE_AT_A_TIME],
      BUDGET,
      'cqz2p cannot be scheduled: 0/2 nodes are available: 1 Insufficient cpu',
      'add a node',
    ],
    [
      'by a replacement that is never ready',
      [web('a'), starting(9), ONE_AT_A_TIME],
      BUDGET,
      'cqz2s is not ready',
      'describe pod web-549d995d79-cqz2s',
    ],
    [
      'by a replacement that was never made',
      [web('a'), ONE_AT_A_TIME],
      BUDGET,
      'no other has been created',
      'FailedCreate',
    ],
    [
      'by pods that crash',
      [web('a', { status: CRASHING }), budget('web', {}, { healthy: 0 })],
      BUDGET,
      'is in CrashLoopBackOff',
      'AlwaysAllow',
    ],
    [
      'by a budget that counts no pods',
      [web('a'), budget('web', {}, { expected: 0, wanted: 0 })],
      BUDGET,
      'cannot count its pods',
      '"minAvailable":0',
    ],
    [
      'by two generous budgets',
      [web('a'), budget('web', {}, { allowed: 1 }), budget('all', {}, { allowed: 1 })],
      BUDGET,
      'more than one budget',
      '.yaml && kubectl -n shop delete pdb',
    ],
    [
      'by a finalizer',
      [terminating(2, 0, FINALIZER)],
      TERMINATING,
      'no pod of the controller of backup.example.com is found',
      '"value":"backup.example.com/snapshot"',
    ],
    [
      'by a long grace period',
      [terminating(-57, 3600)],
      TERMINATING,
      'grace period of 60 minutes',
      '--grace-period=30',
    ],
  ])('%s', async (_name, items, verdict, summary, fix) => {
    const report = await diagnoseDump([cordoned(), ...items]);
    expect(verdicts(report)).toEqual([verdict]);
    expect(report.failures).toHaveLength(1);
    expect(report.findings[0]?.summary).toContain(summary);
    expect(report.findings[0]?.fix.join('\n')).toContain(fix);
  });

  test('by a dead kubelet', async () => {
    const { findings } = await diagnoseDump([cordoned(3, SILENT), terminating(2, 30)]);
    expect(findings[0]?.summary).toContain('the kubelet of that node is down');
  });

  test('is proven where the machine-config operator asks for it', async () => {
    const annotations = { 'machineconfiguration.openshift.io/desiredDrain': 'drain-rendered-1' };
    const node = cordoned(5, undefined, { annotations });
    const report = await diagnoseDump([node, web('a'), web('b', { app: 'db' }), STRICT]);
    expect(verdicts(report)).toEqual(['proven upgrade/drain-blocked-by-budget']);
  });

  test("never advises an edit of an operator's budget", async () => {
    const owned = budget(
      'web',
      {},
      { expected: 1 },
      { ownerReferences: [{ kind: 'Kafka', name: 'bus' }] },
    );
    const { findings } = await diagnoseDump([cordoned(20), web('a'), owned]);
    expect(findings[0]?.fix[0]).toContain('An operator writes this budget for Kafka bus');
    expect(findings[0]?.fix.join()).not.toContain('patch');
  });
});

describe('a drain that is well, or none', () => {
  const daemon = web('d', {
    metadata: { ownerReferences: [{ kind: 'DaemonSet', controller: true }] },
  });
  test.each<[string, Items]>([
    ['a replacement starts', [cordoned(1), web('a'), starting(1), ONE_AT_A_TIME]],
    [
      'an autoscaler adds a node',
      [
        cordoned(),
        web('a'),
        pending(3),
        ONE_AT_A_TIME,
        running('kube-system/cluster-autoscaler-0'),
      ],
    ],
    [
      'nobody has evicted the pod of a StatefulSet',
      [
        cordoned(),
        web('a'),
        STRICT,
        object(
          'Pod',
          'shop/db-0',
          { spec: { nodeName: 'w-1' }, status: READY },
          { ownerReferences: [{ kind: 'StatefulSet', controller: true }] },
        ),
      ],
    ],
    ['only the pod of a DaemonSet is left', [cordoned(), daemon, STRICT]],
    [
      'the budget lets unready pods go',
      [
        cordoned(),
        web('a', { status: CRASHING }),
        budget('web', { unhealthyPodEvictionPolicy: 'AlwaysAllow' }, { healthy: 0 }),
      ],
    ],
    [
      'the budget has no selector',
      [cordoned(), web('a'), budget('web', { selector: undefined }, { expected: 0 })],
    ],
    ['a finalizer has only begun', [cordoned(), terminating(0.3, 0, FINALIZER)]],
    [
      'a cordoned node restarts slowly',
      [cordoned(9, SILENT), terminating(2, 30, {}, 'DeletionByTaintManager')],
    ],
  ])('%s', async (_name, items) => {
    const report = await diagnoseDump(items);
    expect(verdicts(report)).toEqual([]);
    expect(report.verdict).toBe('healthy');
  });
});

describe("a webhook's denial in the API server's log", () => {
  const logged = (message: string, minutes = 1) => ({
    name: 'dump/logs/kube-apiserver.log',
    content: `W0301 ${ago(minutes).slice(11, 23)}000       1 dispatcher.go:225] rejected by webhook "guard.example.com": &errors.StatusError{ErrStatus:v1.Status{Status:"Failure", Message:"admission webhook \\"guard.example.com\\" denied the request: ${message}", Reason:"", Code:429}}\n`,
  });
  const guard = (...resources: string[]) =>
    object('ValidatingWebhookConfiguration.admissionregistration.k8s.io', 'guard', {
      webhooks: [{ name: 'guard.example.com', rules: [{ resources }] }],
    });

  test('names the webhook and its words', async () => {
    const report = await diagnoseDump(
      [cordoned(), web('a'), guard('pods/eviction')],
      logged('in use'),
    );
    expect(verdicts(report)).toEqual(['likely upgrade/eviction-denied-by-webhook']);
    expect(report.findings[0]?.summary).toContain(
      'guard.example.com denies evictions, saying "in use"',
    );
  });

  test.each([
    ['of a policy on everything', guard('*', 'pods/eviction'), logged('no owner label')],
    ['from before the cordon', guard('pods/eviction'), logged('in use', 9)],
  ])('%s is not that of a drain', async (_name, webhook, log) => {
    const { findings } = await diagnoseDump([cordoned(), web('a'), webhook], log);
    expect(findings.map(({ cause }) => cause)).not.toContain('upgrade/eviction-denied-by-webhook');
  });
});
