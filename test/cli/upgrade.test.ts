import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { preflight } from '../../src/index.js';
import { node } from '../analyzers/upgrade/support.js';
import { runCli } from '../support/run-cli.js';

const input = dump(node('cp-1', 'v1.33.4'));

test.each([
  [['--upgrade', '1.34'], 0, 'nothing that was checked stops the upgrade'],
  [['--upgrade', '1.35'], 1, 'skips the minor version 1.34'],
  [['--upgrade', '4.17.3'], 2, 'but the cluster runs Kubernetes'],
  [['--upgrade', 'latest'], 2, 'names no release'],
  [['--upgrade', '1.34', '--role', 'agent'], 2, 'cannot be used with'],
  [['--context', 'prod'], 2, 'add --upgrade VERSION'],
])('preflight %s exits %i', async (flags, status, words) => {
  const run = await runCli(['preflight', ...flags, '-'], { input });
  expect(`${run.stdout}${run.stderr}`.replace(/\s+/g, ' ')).toContain(words);
  expect(run.status).toBe(status);
});

test('the library takes the release as an option', async () => {
  const report = await preflight([{ name: 'nodes.yaml', content: input }], { upgrade: '1.35' });
  expect(report.findings).toMatchObject([{ cause: 'upgrade/minor-skipped' }]);
});
