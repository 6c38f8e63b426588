import { expect, test } from 'vitest';
import { verdicts } from '../../support/diagnose-text.js';
import { object } from '../../core/diagnosis/object-builders.js';
import { diagnoseDump } from './objects.js';

const REFUSAL =
  'Error creating: pods "many-6497c8dccc-ssckk" is forbidden: exceeded quota: tight, requested: pods=1, used: pods=1, limited: pods=1';

function refused(namespace: string) {
  const failure = {
    type: 'ReplicaFailure',
    status: 'True',
    reason: 'FailedCreate',
    message: REFUSAL,
  };
  const content = { spec: { replicas: 1 }, status: { conditions: [failure] } };
  return diagnoseDump([object('Deployment.apps', `${namespace}/many`, content)]);
}

test('a quota that refuses an application is a note, and no finding', async () => {
  const report = await refused('shop');
  expect(report).toMatchObject({ verdict: 'healthy', findings: [] });
  expect(report.notes.join()).toContain('The ResourceQuota tight');
});

test('a quota that refuses a system workload is a finding', async () => {
  expect(verdicts(await refused('kube-system')).join()).toContain(
    'admission/quota-or-limit-refuses',
  );
});
