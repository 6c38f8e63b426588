import { expect, test } from 'vitest';
import { diagnoseSnapshot } from '../../../src/core/diagnosis/engine.js';
import { PART_ON_NODE } from '../../../src/core/snapshot/facts/control-plane.js';
import { API_SERVER_FAILURE } from '../../../src/core/snapshot/facts/probes.js';
import { ClusterRecorder } from '../../../src/core/sources/recording/cluster-recorder.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import { verdicts } from '../../support/diagnose-text.js';
import { NOW } from './objects.js';

function foundAfter(code: string, isApiServerSeen: boolean) {
  const cluster = new ClusterRecorder({ id: 'a', name: 'a', input: 'live' }, BUILT_IN.vocabulary);
  cluster.addFact(API_SERVER_FAILURE, 'kubeconfig', {
    server: 'https://api.example.com:6443',
    serverName: 'api.example.com',
    chain: [],
    roots: [],
    usesSystemRoots: false,
    failure: { kind: 'unreachable', message: 'Cannot reach https://api.example.com:6443' },
    code,
  });
  const part = {
    node: 'cp-1',
    part: 'kube-apiserver',
    manifest: 'sound',
    isRunning: true,
  } as const;
  if (isApiServerSeen) cluster.addFact(PART_ON_NODE, 'kube-apiserver.yaml', part);
  return verdicts(diagnoseSnapshot({ clusters: [cluster.toSnapshot(NOW)] }, BUILT_IN));
}

test('an address that closes each connection is a balancer, or what is behind it', () => {
  expect(foundAfter('ECONNRESET', false)).toEqual([
    'possible network/api-balancer-misconfigured',
    'possible control-plane/api-server-down',
  ]);
});

test('it is the balancer when an API server is seen to run', () => {
  expect(foundAfter('ECONNRESET', true)[0]).toBe('likely network/api-balancer-misconfigured');
});

test('an address that refuses connections is not blamed on a balancer', () => {
  expect(foundAfter('ECONNREFUSED', true)).not.toContain(
    'likely network/api-balancer-misconfigured',
  );
});
