import { expect, test } from 'vitest';
import { diagnose } from '../../../../../src/node/app/diagnose.js';
import { folderOf, named, objectNames, readCluster } from '../support.js';
import { FORMS, iso, packed, reportOn, without } from './support.js';
import { BOOTING, CANNOT_PULL, HEALTHY, inOldLayout, NO_TIME, NOT_BOOTSTRAPPED } from './talos.js';

test.each(Object.entries(FORMS))('an etcd that waits to join leads in a %s', async (_, pack) => {
  const { failures } = await diagnose([await pack(NOT_BOOTSTRAPPED)]);
  expect(failures).toMatchObject([{ cause: 'etcd/never-bootstrapped' }]);
  expect(failures[0]?.subjects[0]?.name).toBe('cp-1');
});

test.each([
  ['cannot pull', CANNOT_PULL, 'registry/untrusted-ca'],
  ['cannot pull, in the old layout', inOldLayout(CANNOT_PULL), 'registry/untrusted-ca'],
  [
    "cannot pull, by its service's state alone",
    without(CANNOT_PULL, /\.log/),
    'registry/untrusted-ca',
  ],
  ['cannot get the time', NO_TIME, 'node/clock-skew'],
])('a machine fails that %s', async (_, files, cause) => {
  const { verdict, failures } = await reportOn(files);
  expect({ verdict, cause: failures[0]?.cause }).toEqual({ verdict: 'failing', cause });
});

test.each([
  ['whole', HEALTHY],
  ['in the old layout', inOldLayout(HEALTHY)],
  ['without objects', without(HEALTHY, /kubernetesResources/)],
  ['by its logs alone', without(HEALTHY, /esources/)],
])('a machine that came up is healthy, %s', async (_, files) => {
  expect(await reportOn(files)).toMatchObject({ verdict: 'healthy', failures: [], findings: [] });
});

test('a machine that has just begun to boot is unknown', async () => {
  expect(await reportOn(BOOTING)).toMatchObject({ verdict: 'unknown', failures: [] });
});

test('a condition that stays unmet fails the verdict, though no log says why', async () => {
  const later = { '192.0.2.11/dmesg.log': `kern:    info: [${iso(1800)}]: eth0: link up\n` };
  const { failures } = await reportOn({ ...without(BOOTING, /\.log/), ...later });
  expect(failures).toMatchObject([{ stage: 'datastore', error: 'etcd not running' }]);
});

test('a ready machine does not vouch for another', async () => {
  const second = Object.entries(CANNOT_PULL).map(([path, text]) => [
    path.replace('.11/', '.12/'),
    String(text).replace('cp-1', 'cp-2'),
  ]);
  const { failures } = await reportOn({ ...HEALTHY, ...Object.fromEntries(second) });
  expect(failures[0]?.subjects[0]?.name).toBe('cp-2');
});

test("one node's folder is read by itself", async () => {
  const { failures } = await diagnose([`${folderOf(NOT_BOOTSTRAPPED)}/192.0.2.11`]);
  expect(failures[0]?.subjects[0]?.name).toBe('cp-1');
});

test.each([NOT_BOOTSTRAPPED, CANNOT_PULL, NO_TIME, HEALTHY])(
  'dmesg says the same when it is pasted (%#)',
  async (files) => {
    const pasted = await diagnose([named(files['192.0.2.11/dmesg.log'] ?? '')]);
    const gathered = await reportOn(files);
    expect(gathered.verdict).toBe(pasted.verdict);
    expect(gathered.failures[0]?.cause).toBe(pasted.failures[0]?.cause);
  },
);

test('lists that name no kind are read, and "now" is the last line', async () => {
  const cluster = await readCluster(await packed(HEALTHY));
  expect(objectNames(cluster)).toEqual(['Node/cp-1']);
  expect(cluster.now).toBe(Date.parse(iso(1800)));
});

test('an encrypted archive is refused with the way out', async () => {
  const encrypted = named('age-encryption.org/v1\n-> X25519 abc\n', 'support.zip.age');
  await expect(diagnose([encrypted])).rejects.toThrow('--no-encryption');
});
