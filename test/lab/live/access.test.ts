import { readFileSync, statSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  base64,
  freePort,
  lacks,
  makeCa,
  makeLeaf,
  startLab,
  type Lab,
} from '../../../lab/index.js';
import { collectLive } from '../../../src/node/app/gather/live.js';
import { diagnoseLive } from '../../../src/index.js';
import { DAY, MINUTE } from '../../../src/core/support/time.js';
import { runCli } from '../../support/run-cli.js';
import { contextOf, diagnoseWith, grant, writeContexts } from './support.js';

const CAPI = 'cluster.x-k8s.io';
const VM = '4207a1c3-59e2-4b1d-8f6a-0c9d2e7b3f11';

describe.skipIf(lacks('control-plane'))('live diagnosis of a control plane', () => {
  let lab: Lab;
  let workload: Lab;
  beforeAll(async () => {
    [lab, workload] = await Promise.all([
      startLab({ audit: true }),
      startLab({ controllers: false }),
    ]);
  });
  afterAll(() => Promise.all([lab?.stop(), workload?.stop()]));

  const withCluster = (fields: Record<string, unknown>) =>
    writeContexts(lab, { lab: contextOf(lab.kubeconfig, fields) });

  test('a healthy one exits 0 with nothing to report, by command and by library', async () => {
    const quiet = { findings: [], unexplained: [], gaps: [], notes: [] };
    expect(await diagnoseWith(lab.kubeconfig)).toMatchObject({ status: 0, ...quiet });
    expect(await diagnoseLive({ kubeconfig: lab.kubeconfig })).toMatchObject(quiet);
  });

  describe('rights', () => {
    test('the read-only role leaves no gap', async () => {
      await grant(lab, 'reader', 'reader');
      const report = await diagnoseWith(await lab.kubeconfigFor({ user: 'reader' }));
      expect(report).toMatchObject({ status: 0, gaps: [] });
    });

    test('an administrator writes nothing, and lists no Secret or ConfigMap', async () => {
      await diagnoseWith(await lab.kubeconfigFor({ user: 'root', groups: ['system:masters'] }));
      const requests = await lab.requestsBy('root');
      expect(new Set(requests.map(({ verb }) => verb))).toEqual(new Set(['get', 'list']));
      const listed = requests.filter(({ verb }) => verb === 'list').map(({ resource }) => resource);
      expect(listed).toContain('nodes');
      expect(listed).not.toContain('secrets');
      expect(listed).not.toContain('configmaps');
    });

    test('with no rights it exits 2 and names the permissions', async () => {
      const report = await diagnoseWith(await lab.kubeconfigFor({ user: 'nobody' }));
      expect(report).toMatchObject({ status: 2, findings: [] });
      expect(report.gaps[0].reason).toMatch(/^no permission to list .*\bnodes\b.*cluster-wide$/);
    });

    test("with one namespace's pods, it reads those and claims no more", async () => {
      await lab.kubectl('create', 'namespace', 'team');
      await lab.kubectl('-n=team', 'create', 'role', 'pods', '--verb=list', '--resource=pods');
      await lab.kubectl('-n=team', 'create', 'rolebinding', 'pods', '--role=pods', '--user=dev');
      await lab.kubectl('-n=team', 'run', 'web', '--image=none');
      const kubeconfig = await lab.kubeconfigFor({ user: 'dev' });

      const { snapshot } = await collectLive({ kubeconfig, namespace: 'team' });
      const [{ objects, coverage }] = snapshot.clusters;
      expect(objects.map(({ name }) => name)).toEqual(['web']);
      expect(coverage.filter(({ kind }) => kind === 'Pod')).toEqual([
        { kind: 'Pod', state: 'forbidden' },
        { kind: 'Pod', namespace: 'team', state: 'complete' },
      ]);
      expect(coverage).toContainEqual({ kind: `Machine.${CAPI}`, state: 'complete' });
      expect((await diagnoseWith(kubeconfig, '-n', 'team')).verdict).toBe('unknown');
    });
  });

  describe('an API server that cannot be used is the diagnosis', () => {
    test('another CA, until --certificate-authority gives the right one', async () => {
      const other = await makeCa({ commonName: 'another cluster' });
      const kubeconfig = withCluster({ 'certificate-authority-data': base64(other.cert) });
      const report = await diagnoseWith(kubeconfig);
      expect(report.status).toBe(1);
      expect(report.findings).toMatchObject([
        { cause: 'tls/unknown-authority', certainty: 'likely' },
      ]);
      const ca = lab.workspace.write('right-ca.pem', lab.ca.cert);
      expect((await diagnoseWith(kubeconfig, '--certificate-authority', ca)).status).toBe(0);
    });

    test('a name that the certificate lacks', async () => {
      expect(await diagnoseWith(withCluster({ 'tls-server-name': 'api.example' }))).toMatchObject({
        status: 1,
        findings: [{ cause: 'tls/san-mismatch', certainty: 'proven' }],
      });
    });

    test('nothing listening', async () => {
      const server = `https://127.0.0.1:${await freePort()}`;
      const { status, findings } = await diagnoseWith(withCluster({ server }));
      expect(status).toBe(1);
      expect(findings[0].summary).toContain(`${server} is not its address: nothing listens`);
      expect(findings.every(({ certainty }) => certainty === 'possible')).toBe(true);
    });

    test('an expired client certificate, and a token that is not known', async () => {
      const life = {
        notBefore: new Date(Date.now() - DAY),
        notAfter: new Date(Date.now() - MINUTE),
      };
      const { cert, key } = await makeLeaf({ commonName: 'old', ...life }, lab.ca);
      const as = (user: object) =>
        diagnoseWith(writeContexts(lab, { lab: { ...contextOf(lab.kubeconfig), user } }));

      const old = { 'client-certificate-data': base64(cert), 'client-key-data': base64(key) };
      expect(await as(old)).toMatchObject({
        status: 1,
        findings: [{ cause: 'tls/expired-certificate', certainty: 'proven' }],
      });
      const refused = await as({ token: 'not-a-real-token' });
      expect(refused).toMatchObject({ status: 1, findings: [], unexplained: [{}] });
      expect(JSON.stringify(refused)).not.toContain('not-a-real-token');
    });
  });

  test('a fleet is read past a dead member, each cluster once, and in shards', async () => {
    const fleet = writeContexts(lab, {
      dead: contextOf(lab.kubeconfig, { server: `https://127.0.0.1:${await freePort()}` }),
      limited: contextOf(await lab.kubeconfigFor({ user: 'nobody' })),
      one: contextOf(lab.kubeconfig),
      two: contextOf(workload.kubeconfig),
      'two-by-name': contextOf(workload.kubeconfig, {
        'tls-server-name': 'kubernetes.default.svc',
      }),
      unusable: contextOf(lab.kubeconfig, { server: '' }),
    });
    const { status, checked, findings, gaps } = await diagnoseWith(fleet, '--all-contexts');
    expect(status).toBe(1);
    const read = checked.filter(({ objects }) => objects > 0).map(({ name }) => name);
    expect(read).toEqual(['one', expect.stringMatching(/^two/)]);
    expect(findings.flatMap(({ subjects }) => subjects.map(({ cluster }) => cluster))).toEqual(
      findings.map(() => 'dead'),
    );
    expect(gaps).toMatchObject([{ what: 'context unusable' }]);

    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) => diagnoseWith(fleet, '--all-contexts', '--shard', shard)),
    );
    expect(shards.flatMap((shard) => shard.checked)).toHaveLength(checked.length);
  });

  test('a pasted log joins the cluster that is named, and alone it dials nothing', async () => {
    const log = 'examples/rancher-agent-never-checks-in.log';
    const kubeconfig = await lab.kubeconfigFor({ user: 'paster', groups: ['system:masters'] });
    const alone = await diagnoseWith(kubeconfig, log);
    expect(await lab.requestsBy('paster')).toEqual([]);
    const together = await diagnoseWith(kubeconfig, log, '--context', 'lab');
    expect(together.checked).toMatchObject([{ name: 'lab', logLines: alone.checked[0].logLines }]);
    expect(together.findings[0].cause).toBe(alone.findings[0].cause);
  });

  test.each([
    ['ahead of', 10 * MINUTE],
    ['behind', -10 * MINUTE],
  ])("a Lease shows a clock that is %s the API server's", async (direction, offset) => {
    const renewWith = (skew: number) =>
      workload.apply({
        apiVersion: 'coordination.k8s.io/v1',
        kind: 'Lease',
        metadata: { name: 'worker', namespace: 'kube-node-lease' },
        spec: { renewTime: new Date(Date.now() + skew).toISOString().replace('Z', '000Z') },
      });
    await renewWith(offset);
    expect((await diagnoseWith(workload.kubeconfig)).findings).toMatchObject([
      { cause: 'node/clock-skew', summary: expect.stringContaining(`10 minutes ${direction}`) },
    ]);
    await renewWith(0);
    expect((await diagnoseWith(workload.kubeconfig)).findings).toEqual([]);
  });

  describe('Cluster API', () => {
    const machine = (version: string, status: object) => ({
      apiVersion: `${CAPI}/${version}`,
      kind: 'Machine',
      metadata: { name: 'shop-md-0', namespace: 'default' },
      spec: { clusterName: 'shop', providerID: `vsphere://${VM}` },
      status,
    });
    const storeKubeconfig = (path: string) =>
      lab.apply({
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { name: 'shop-kubeconfig', namespace: 'default' },
        data: { value: base64(readFileSync(path, 'utf8')) },
      });

    beforeAll(async () => {
      await storeKubeconfig(workload.kubeconfig);
      await workload.apply({
        apiVersion: 'v1',
        kind: 'Node',
        metadata: { name: 'shop-md-0' },
        spec: { providerID: `vsphere://${VM.toUpperCase()}` },
      });
    });

    test.each(['v1beta1', 'v1beta2'])('%s Machines lead to their Nodes', async (version) => {
      await lab.kubectl('delete', 'crd', `machines.${CAPI}`, '--ignore-not-found');
      await lab.installCrds({ group: CAPI, kind: 'Machine', versions: [version] });
      await lab.apply(machine(version, { phase: 'Running', nodeRef: { name: 'shop-md-0' } }));
      expect(await diagnoseWith(lab.kubeconfig)).toMatchObject({ status: 0, checked: [{}] });

      await lab.apply(machine(version, { phase: 'Provisioned' }));
      expect(await diagnoseWith(lab.kubeconfig)).toMatchObject({
        status: 1,
        findings: [{ cause: 'cloud/provider-id-mismatch', certainty: 'proven' }],
        checked: [{ name: 'lab' }, { name: 'shop' }],
      });
      expect((await diagnoseWith(lab.kubeconfig, '--no-follow')).checked).toHaveLength(1);
    });

    test('every cluster that was read has its connection', async () => {
      const { snapshot, connections } = await collectLive({ kubeconfig: lab.kubeconfig });
      const servers = snapshot.clusters.map(({ id }) => connections.get(id)?.server);
      expect(servers).toEqual([lab.server, workload.server]);
    });

    test('what is collected gives the same report, and holds no credential', async () => {
      const file = lab.workspace.path('snapshot.json');
      const env = { KUBECONFIG: lab.kubeconfig };
      expect((await runCli(['collect', '-o', file], { env })).status).toBe(0);
      expect(statSync(file).mode & 0o777).toBe(0o600);
      const stored = base64(readFileSync(workload.kubeconfig, 'utf8'));
      for (const secret of ['PRIVATE KEY', 'client-key-data', stored.slice(-80)]) {
        expect(readFileSync(file, 'utf8')).not.toContain(secret);
      }
      const live = await diagnoseWith(lab.kubeconfig);
      const checked = live.checked.map(({ name, facts }) => ({ name, facts }));
      expect(await diagnoseWith('/nonexistent', file)).toMatchObject({ ...live, checked });
    });

    test('without the right to its Secret, the workload cluster is a gap', async () => {
      await grant(lab, 'operator', 'reader');
      const kubeconfig = await lab.kubeconfigFor({ user: 'operator' });
      expect((await diagnoseWith(kubeconfig)).gaps).toMatchObject([
        { what: 'cluster shop', reason: expect.stringContaining('cannot get resource "secrets"') },
      ]);
      await grant(lab, 'operator', 'secrets', 'default');
      expect((await diagnoseWith(kubeconfig)).gaps).toEqual([]);
    });

    test('a stored kubeconfig that needs a plugin is not used', async () => {
      const exec = { apiVersion: 'client.authentication.k8s.io/v1', command: 'true' };
      const shop = { ...contextOf(workload.kubeconfig), user: { exec } };
      await storeKubeconfig(writeContexts(lab, { shop }));
      expect(await diagnoseWith(lab.kubeconfig)).toMatchObject({
        checked: [{ name: 'lab' }],
        gaps: [{ reason: expect.stringContaining('needs a credential plugin') }],
      });
    });
  });
});
