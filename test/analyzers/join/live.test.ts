import { describe, expect, test } from 'vitest';
import { makeCsr } from '../../../lab/certificates.js';
import permissions from '../../../src/analyzers/join/permissions.js';
import published from '../../../src/analyzers/join/published.js';
import unregistered from '../../../src/analyzers/join/unregistered.js';
import { diagnoseSnapshot } from '../../../src/core/diagnosis/engine.js';
import { planRound } from '../../../src/core/diagnosis/planner.js';
import type { Fields } from '../../../src/core/snapshot/fields.js';
import { CSR, EVENT, NODE, POD } from '../../../src/core/snapshot/kinds.js';
import { toKubeObject } from '../../../src/core/snapshot/objects.js';
import { ClusterRecorder } from '../../../src/core/sources/recording/cluster-recorder.js';
import { toBase64 } from '../../../src/core/support/bytes.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import {
  ago,
  DEFAULT_RBAC,
  joinRequest,
  KUBEADM_RBAC,
  node,
  nodeEvent,
  NOW,
  staticPod,
  without,
} from './objects.js';

const planners = [permissions, published, unregistered].flatMap((each) => each.planners);

/** Answers the planners' requests from these objects, as a live cluster would. */
function read(...bodies: Fields[]) {
  const objects = bodies.flatMap((body) => toKubeObject(body, 'api') ?? []);
  const cluster = new ClusterRecorder({ id: 'a', name: 'a', input: 'live' }, BUILT_IN.vocabulary);
  const lists = new Set<string>();
  const list = (kind: typeof NODE, namespace?: string) => {
    const items = objects.filter(
      (each) => each.kind === kind.kind && (!namespace || each.namespace === namespace),
    );
    for (const item of items) cluster.addObject(item);
    cluster.addCoverage(kind, 'complete', namespace);
  };
  cluster.capturedAt = NOW;
  for (const kind of [NODE, POD, CSR, EVENT]) list(kind);
  let requests = 0;
  for (let round = 0; round < 4; round++) {
    const plan = planRound({ planners, catalogue: BUILT_IN.catalogue }, cluster.toSnapshot(NOW));
    requests = plan.requests.length;
    for (const request of plan.requests) {
      if (request.type === 'list') {
        lists.add(request.kind.plural);
        list(request.kind, request.namespace);
      }
      if (request.type !== 'object') continue;
      const found = objects.find(
        ({ kind, name }) => kind === request.kind.kind && name === request.name,
      );
      if (found) cluster.addObject(found);
      else cluster.addAbsence(request.kind, request.name, request.namespace);
    }
  }
  const report = diagnoseSnapshot({ clusters: [cluster.toSnapshot(NOW)] }, BUILT_IN);
  const found = report.findings.map(
    ({ severity, certainty, cause }) => `${severity} ${certainty} ${cause}`,
  );
  return { report, found, requests, lists: [...lists] };
}

function configMap(name: string, namespace: string, signedAgo?: number): Fields {
  const fieldsV1 = { 'f:data': { 'f:jws-kubeconfig-abcdef': {} } };
  const managedFields = signedAgo ? [{ time: ago(signedAgo), fieldsV1 }] : [];
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace, managedFields } };
}

function kubeadm(tokenAge = 7200): Fields[] {
  return [
    node('cp-1'),
    staticPod('kube-apiserver'),
    configMap('cluster-info', 'kube-public', tokenAge),
    ...['kubeadm-config', 'kubelet-config'].map((name) => configMap(name, 'kube-system')),
    ...KUBEADM_RBAC,
  ];
}

describe('what joining needs', () => {
  const lackingFiling = (tokenAge?: number) =>
    without(kubeadm(tokenAge), 'ClusterRoleBinding', 'kubeadm:kubelet-bootstrap');

  test('is read by name on a sound kubeadm cluster', () => {
    expect(read(...kubeadm())).toMatchObject({ found: [], lists: [] });
  });

  test('is not read where no node joins with a token', () => {
    expect(read(node('server'), ...DEFAULT_RBAC)).toMatchObject({ found: [], requests: 0 });
  });

  test('is a warning when it is missing and no node waits', () => {
    expect(read(...lackingFiling())).toMatchObject({
      found: ['warning likely admission/system-role-removed'],
      lists: ['clusterrolebindings'],
    });
  });

  test('is an error when a new token has brought no request', () => {
    expect(read(...lackingFiling(60)).found).toEqual([
      'error likely admission/system-role-removed',
    ]);
  });

  test('is a warning again when a node has joined since that token', () => {
    expect(read(...lackingFiling(60), joinRequest('issued', 30)).found).toEqual([
      'warning likely admission/system-role-removed',
    ]);
  });

  test('is restored without touching what is still there', () => {
    const { findings } = read(...without(kubeadm(), 'Role', 'kubeadm:nodes-kubeadm-config')).report;
    expect(findings[0]?.fix).toEqual([
      '# Restore it\nkubectl -n kube-system create role kubeadm:nodes-kubeadm-config --verb=get --resource=configmaps --resource-name=kubeadm-config',
    ]);
  });

  test('includes cluster-info itself', () => {
    expect(read(...without(kubeadm(), 'ConfigMap', 'cluster-info')).found).toEqual([
      'warning proven join/cluster-info-unavailable',
    ]);
  });
});

describe('a certificate without a Node', async () => {
  const { csr } = await makeCsr({ commonName: 'system:node:worker-2' });
  const issued = joinRequest('issued', 90, { request: toBase64(csr) });
  const earlier = nodeEvent('cp-1', 'RegisteredNode', 600);
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const resourceRules = [{ operations: ['CREATE'], resources: ['nodes'] }];
  const policy = [
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata: { name: 'racks' },
      spec: { matchConstraints: { resourceRules } },
    },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata: { name: 'racks' },
      spec: { policyName: 'racks', validationActions: ['Deny'] },
    },
  ];

  test('is blamed on a policy that judges new Nodes', () => {
    expect(read(...kubeadm(), issued, earlier, ...policy).found[0]).toBe(
      'error likely admission/node-refused',
    );
  });

  test('fails the verdict without one too', () => {
    expect(read(...kubeadm(), issued, earlier).report.verdict).toBe('failing');
  });

  test.each([
    ['the node came and went', [earlier, nodeEvent('worker-2', 'RemovingNode', 20)]],
    ['the events of that time are gone', []],
  ])('means nothing when %s', (_, events) => {
    expect(read(...kubeadm(), issued, ...events, ...policy)).toMatchObject({
      found: [],
      lists: [],
    });
  });
});
