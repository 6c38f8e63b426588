/** Captures of a real cluster, each broken in a known way. */

import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/node/app/diagnose.js';
import { sharedSample } from '../support/shared-material.js';

/** Every proven or likely error that each must give, in any order, and no other. */
const CAUSES: Record<string, string[]> = {
  healthy: [],
  'apiserver-removed-flag': ['config/invalid-component-flag'],
  'bootstrap-rbac-deleted': ['admission/system-role-removed'],
  'etcd-stopped': ['etcd/not-running'],
  'four-faults-aged': [
    'admission/webhook-unreachable',
    'api/aggregated-api-down',
    'control-plane/scheduler-down',
    'registry/sandbox-image-unavailable',
  ],
  'kubelet-stopped': ['node/kubelet-down'],
  'pdb-blocks-drain': ['upgrade/drain-blocked-by-budget'],
  'pod-cidr-exhausted': ['network/node-ranges-exhausted'],
  'podsecurity-blocks-cni': ['admission/pod-security-denies'],
  'scheduler-down': ['control-plane/scheduler-down'],
  'webhook-blocks-nodes': ['admission/webhook-unreachable'],
};

test('every capture has its causes here', async (context) => {
  const truths = await readFile(sharedSample(context, 'broken-clusters/truth.json'), 'utf8');
  expect(Object.keys(JSON.parse(truths) as object).sort()).toEqual(Object.keys(CAUSES).sort());
});

test.for(Object.entries(CAUSES))('%s', async ([name, causes], context) => {
  const report = await diagnose([sharedSample(context, `broken-clusters/${name}.tar.gz`)]);
  const found = report.findings.filter(
    ({ severity, certainty }) => severity === 'error' && certainty !== 'possible',
  );
  expect(report.verdict).toBe(causes.length > 0 ? 'failing' : 'healthy');
  expect(found.map(({ cause }) => cause).sort()).toEqual(causes.toSorted());
});
