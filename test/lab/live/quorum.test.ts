import { expect, onTestFinished, test } from 'vitest';
import { lacks, startLab, waitFor } from '../../../lab/index.js';
import { closedPort } from '../../node/probes/servers.js';
import { diagnoseWith, grant } from './support.js';

test.skipIf(lacks('control-plane'))('an etcd without a quorum is not called stopped', async () => {
  const lab = await startLab();
  onTestFinished(() => lab.stop());
  await grant(lab, 'reader', 'reader');
  const reader = await lab.kubeconfigFor({ user: 'reader' });
  // A second member that never starts leaves one of two.
  const body = JSON.stringify({ peerURLs: [`http://127.0.0.1:${await closedPort()}`] });
  const added = await fetch(`${lab.etcd}/v3/cluster/member/add`, { method: 'POST', body });
  expect(added.status).toBe(200);
  await waitFor('etcd to end the watches', () => lab.log('kube-apiserver').includes('no leader'));

  const { findings } = await diagnoseWith(reader);
  expect(findings).toMatchObject([{ cause: 'etcd/quorum-lost', certainty: 'likely' }]);
});
