import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../../../../support/run-cli.js';
import { folderOf, under, type Files } from '../support.js';
import * as eks from './eks.js';
import * as openshift from './log-bundle.js';
import { packed, PASSWORD, PLANTED, PULL_SECRET } from './support.js';
import * as talos from './talos.js';

const LEAKY_ERROR = `Error: cannot use https://robot:${PASSWORD}@proxy.example.com with ${PULL_SECRET}`;

const ARCHIVES: [string, Files][] = [
  [
    'log bundle',
    under(openshift.ROOT, {
      ...openshift.HEALTHY,
      ...openshift.pullFails(LEAKY_ERROR),
      'bootstrap/services/bootkube.json': JSON.stringify([
        { phase: 'stage end', stage: 'cb-bootstrap', result: 'failure', errorMessage: LEAKY_ERROR },
      ]),
    }),
  ],
  [
    'Talos archive',
    {
      ...talos.CANNOT_PULL,
      '192.0.2.11/service-logs/kubelet.state': `ID       kubelet\nEVENTS   [Failed]: ${LEAKY_ERROR} (3s ago)\n`,
    },
  ],
  ['EKS archive', { ...eks.BAD_USER_DATA, './var_log/cloud-init-output.log': `${LEAKY_ERROR}\n` }],
];

test.each(ARCHIVES)('no credential of a %s reaches a report or a snapshot', async (_, files) => {
  const cwd = folderOf({ 'archive.tar.gz': (await packed(files)).content });
  const report = await runCli(['diagnose', 'archive.tar.gz', '-o', 'json'], { cwd });
  await runCli(['collect', 'archive.tar.gz', '-o', 'snapshot.json.gz'], { cwd });
  const snapshot = gunzipSync(readFileSync(join(cwd, 'snapshot.json.gz'))).toString();
  expect(snapshot).toContain('proxy.example.com');
  for (const secret of PLANTED) expect(report.stdout + snapshot).not.toContain(secret);

  const replayed = await runCli(['diagnose', 'snapshot.json.gz', '-o', 'json'], { cwd });
  const failuresIn = ({ stdout }: typeof report): unknown => JSON.parse(stdout).failures;
  expect(failuresIn(replayed)).toEqual(failuresIn(report));
});
