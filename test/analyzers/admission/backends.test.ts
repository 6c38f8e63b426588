import { describe, expect, test } from 'vitest';
import { TLS_PROBE } from '../../../src/core/snapshot/facts/probes.js';
import { minutesAgo } from '../nodes/objects.js';
import { deployment, diagnoseCluster, node, podOf, service, webhook } from './cluster.js';

const DEAD = 'error proven admission/webhook-unreachable';
const NO_ENDPOINTS =
  'Internal error occurred: failed calling webhook "pods.gate.example.com": failed to call webhook: Post "https://gate.policy.svc:443/?timeout=10s": no endpoints available for service "gate"';
const GATE = 'policy/gate';

const diagnose = (...objects: object[]) => diagnoseCluster([node('worker-1'), ...objects]);
const listening = (...ports: object[]) => [
  deployment(GATE, { ready: 1 }),
  podOf(GATE, { spec: { containers: [{ name: 'main', ports }] } }),
];

describe('a webhook that fails closed, before any call has failed', () => {
  test.each<[string, object[], RegExp, RegExp]>([
    [
      'has no Service',
      [],
      /Service policy\/gate does not exist/,
      /delete validatingwebhookconfiguration gate/,
    ],
    [
      'selects nothing',
      [service(GATE)],
      /no pod or workload has the labels app=gate/,
      /apply its manifests/,
    ],
    [
      'is scaled to zero',
      [service(GATE), deployment(GATE, { replicas: 0 })],
      /scaled to zero/,
      /NotIn[^]*scale deployment\/gate/,
    ],
    [
      'is called at another port',
      [service(GATE, { port: 8443 }), ...listening()],
      /port 443.*only 8443/,
      /service\.port/,
    ],
    [
      'names a port that its pod lacks',
      [
        service(GATE, { port: 443, targetPort: 'tls' }),
        ...listening({ name: 'https', containerPort: 8443 }),
      ],
      /port tls, and its pod declares only 8443/,
      /"targetPort":8443/,
    ],
  ])('%s', (_title, objects, summary, fix) => {
    const report = diagnose(webhook(), ...objects);
    expect(report.found).toEqual([DEAD]);
    expect(report.summary).toMatch(summary);
    expect(report.fix).toMatch(fix);
  });

  test('has a Service without a selector or an address', () => {
    const bare = { ...service(GATE), spec: { ports: [{ port: 443 }] } };
    const metadata = { ...bare.metadata, labels: { 'kubernetes.io/service-name': 'gate' } };
    const slice = {
      apiVersion: 'discovery.k8s.io/v1',
      kind: 'EndpointSlice',
      metadata,
      endpoints: [{ addresses: ['192.0.2.9'] }],
    };
    expect(diagnose(webhook(), bare).found).toEqual([DEAD]);
    expect(diagnose(webhook(), bare, slice).found).toEqual([]);
  });

  test.each([
    ['127.0.0.1', 'refused', ['error likely admission/webhook-unreachable']],
    ['192.0.2.9', 'refused', ['warning likely admission/webhook-unreachable']],
    ['192.0.2.9', 'timeout', []],
  ])('is called at %s, where a probe is %s', (host, kind, expected) => {
    const probe = {
      host,
      port: 8443,
      route: 'direct',
      chain: [],
      failure: { kind, message: kind },
    };
    const objects = [node('worker-1'), webhook({ clientConfig: { url: `https://${host}:8443/` } })];
    expect(diagnoseCluster(objects, { facts: [[TLS_PROBE, probe]] }).found).toEqual(expected);
  });

  test('is followed to why its pod does not run', () => {
    const waiting = { reason: 'ImagePullBackOff', message: 'Back-off pulling image "gate:9"' };
    const report = diagnose(
      webhook(),
      service(GATE),
      deployment(GATE),
      podOf(GATE, { waiting, age: 1 }),
    );
    expect(report.found).toEqual(['error likely admission/webhook-unreachable']);
    expect(report.summary).toMatch(/ImagePullBackOff.*gate:9/);
  });

  test('folds under the quota that refuses its pod', () => {
    const refusal =
      'pods "gate-abcde" is forbidden: exceeded quota: team, requested: pods=1, used: pods=0, limited: pods=0';
    const report = diagnose(webhook(), service(GATE), deployment(GATE, { refusal }));
    expect(report.found).toEqual(['error proven admission/quota-or-limit-refuses']);
  });
});

test('a webhook that blocks its own pod is one failure, and its exemption keeps the others', () => {
  const namespaceSelector = { matchExpressions: [{ key: 'team', operator: 'DoesNotExist' }] };
  const refused = [GATE, 'shop/web'].map((id) =>
    deployment(id, { refusal: NO_ENDPOINTS, age: 0.2 }),
  );
  const report = diagnose(webhook({ namespaceSelector }), service(GATE), ...refused);
  expect(report.found).toEqual([DEAD]);
  expect(report.summary).toContain('blocks its own pod');
  expect(report.fix).toMatch(/DoesNotExist.*"NotIn","values":\["policy"\]/);
  expect(report.failures).toHaveLength(1);
});

describe('is no error', () => {
  const starting = podOf(GATE, { waiting: { reason: 'ContainerCreating' }, age: 1 });
  const ownKinds = [
    { apiGroups: ['widgets.example.com'], operations: ['CREATE'], resources: ['*'] },
  ];
  test.each<[string, object[]]>([
    ['a dead webhook that fails open', [webhook({ failurePolicy: 'Ignore' })]],
    ['a dead one that covers only its own kinds', [webhook({ rules: ownKinds })]],
    [
      'a dead one that no namespace has opted into',
      [webhook({ namespaceSelector: { matchLabels: { gate: 'on' } } })],
    ],
    ['one whose pod has just been moved', [webhook(), service(GATE), deployment(GATE), starting]],
    [
      'one whose pod declares only its metrics port',
      [webhook(), service(GATE), ...listening({ name: 'metrics', containerPort: 8080 })],
    ],
  ])('%s', (_title, objects) => {
    expect(diagnose(...objects).verdict).toBe('healthy');
  });

  test('a call that failed before the webhook was mended', () => {
    const log = [5, 4, 3, 2].map((age) => [age, NO_ENDPOINTS]);
    const origin = { namespace: 'kube-system', pod: 'kube-controller-manager-cp-1' };
    const objects = [node('worker-1'), webhook(), service(GATE), ...listening()];
    expect(diagnoseCluster(objects, { log, origin }).found).toEqual([]);
  });

  test('a Service that was not read', () => {
    expect(diagnoseCluster([node('worker-1'), webhook()], { complete: [] }).found).toEqual([]);
  });
});

describe('an unavailable APIService', () => {
  const api = (age: number) => ({
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: 'v1.usage.example.com' },
    spec: { service: { namespace: 'metering', name: 'usage' } },
    status: {
      conditions: [
        {
          type: 'Available',
          status: 'False',
          reason: 'MissingEndpoints',
          lastTransitionTime: minutesAgo(age),
        },
      ],
    },
  });
  const stopped = [service('metering/usage'), deployment('metering/usage', { replicas: 0 })];

  test('is followed to its workload, and is a second finding beside a dead webhook', () => {
    const { found, findings } = diagnose(api(1), ...stopped, webhook());
    expect(found).toEqual([DEAD, 'error proven api/aggregated-api-down']);
    expect(findings[1]?.summary).toContain('scaled to zero');
  });

  test('gets no answer from a ready pod', () => {
    const silent = api(3);
    const message =
      'failing or missing response from https://10.96.0.9:443/apis: context deadline exceeded';
    const conditions = silent.status.conditions.map((one) => ({
      ...one,
      reason: 'FailedDiscoveryCheck',
      message,
    }));
    const { found } = diagnose(
      { ...silent, status: { conditions } },
      service('metering/usage'),
      podOf('metering/usage'),
    );
    expect(found).toEqual(['error likely api/aggregated-api-down']);
  });

  test('may be in the middle of its install', () => {
    expect(diagnose(api(0.2), ...stopped).found).toEqual([]);
  });
});
