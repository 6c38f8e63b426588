import { createServer } from 'node:https';
import { createServer as createTcpServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks, makeLeaf, startLab, waitFor, type Lab } from '../../../lab/index.js';
import { HTTPS_ANSWER, TLS_PROBE } from '../../../src/core/snapshot/facts/probes.js';
import {
  CRD,
  namespacedKind,
  SECRET,
  type ResourceKind,
} from '../../../src/core/snapshot/kinds.js';
import type { PlanRound, Request } from '../../../src/core/snapshot/requests.js';
import { readFleet } from '../../../src/node/sources/live/fleet.js';
import { selectTargets, type Target } from '../../../src/node/sources/live/targets.js';
import { closedPort, listening } from '../../node/probes/servers.js';

describe.skipIf(lacks('control-plane'))('what planners can ask for', () => {
  let lab: Lab;
  beforeAll(async () => {
    lab = await startLab({ controllers: false });
  });
  afterAll(() => lab?.stop());

  async function collect(plan: PlanRound, kinds: ResourceKind[] = [], target?: Partial<Target>) {
    const [{ connection }] = selectTargets({ kubeconfig: lab.kubeconfig }).targets;
    const targets = { targets: [{ connection, ...target }], unusable: [] };
    const vocabulary = { kinds: [namespacedKind('', 'Service'), ...kinds], signals: [], facts: [] };
    return (await readFleet(targets, { vocabulary, plan })).snapshot.clusters[0];
  }
  const asking =
    (...requests: Request[]) =>
    () => ({ requests, gaps: [] });
  const secret = (name: string): Request => ({
    type: 'object',
    kind: SECRET,
    name,
    namespace: 'default',
  });

  test('a planner that never stops asking runs out of rounds, and a greedy one out of budget', async () => {
    const endless = await collect(({ coverage }) => asking(secret(`s-${coverage.length}`))());
    expect(endless.gaps).toMatchObject([{ what: 'further reads' }]);
    const greedy = await collect(
      asking(...Array.from({ length: 500 }, (_, n) => secret(`s-${n}`))),
    );
    expect(greedy.gaps).toMatchObject([{ what: 'further objects' }]);
    expect(greedy.coverage.filter(({ state }) => state === 'absent')).toHaveLength(400);
  });

  test('a pod or a kubelet that is reached and shows no certificate is a gap', async () => {
    const port = await listening(createTcpServer((socket) => socket.end()));
    const address = '127.0.0.1';
    const { gaps } = await collect(
      asking(
        { type: 'pod-tls', namespace: 'default', pod: 'mute', port, address, serverName: 'a.svc' },
        { type: 'tls', node: 'mute', host: address, port },
      ),
    );
    expect(gaps.map(({ what }) => what)).toEqual([
      'the certificate of pod default/mute',
      "the kubelet's certificate on mute",
    ]);
  });

  test('a Secret is read by name and redacted, and listed only as labelled metadata', async () => {
    await lab.kubectl(
      'create',
      'secret',
      'generic',
      'login',
      '--from-literal=password=open-sesame',
    );
    const listed = await collect(asking({ type: 'list', kind: SECRET }), [SECRET]);
    expect(listed.objects.map(({ kind }) => kind)).not.toContain('Secret');
    await lab.kubectl('label', 'secret', 'login', 'owner=helm');
    const search = { type: 'list', kind: SECRET, labelSelector: 'owner=helm' } as const;
    const secretsFound = async (request: Request) =>
      (await collect(asking(request))).objects.filter(({ kind }) => kind === 'Secret');
    expect(await secretsFound(search)).toEqual([]);
    const [found, ...others] = await secretsFound({ ...search, namespace: 'default' });
    expect([found.name, found.partial, found.body.data, others]).toEqual([
      'login',
      true,
      undefined,
      [],
    ]);
    const named = await collect(asking(secret('login')));
    expect(named.objects.map(({ name }) => name)).toContain('login');
    expect(JSON.stringify(named)).not.toContain(btoa('open-sesame'));
  });

  test('only a CRD with a conversion webhook is read whole, without its schema', async () => {
    const crdOf = (kind: string) => ({ group: 'example.com', kind, versions: ['v1'] });
    await lab.installCrds(crdOf('Plain'), crdOf('Converted'));
    const clientConfig = { url: `https://127.0.0.1:${await closedPort()}` };
    const conversion = {
      strategy: 'Webhook',
      webhook: { conversionReviewVersions: ['v1'], clientConfig },
    };
    const patch = JSON.stringify({ spec: { conversion } });
    await lab.kubectl('patch', 'crd', 'converteds.example.com', '--type=merge', '-p', patch);

    const crds = (await collect(asking(), [CRD])).objects.filter(({ kind }) => kind === CRD.kind);
    expect(crds).toMatchObject([{ body: { spec: { conversion } } }, { partial: true }]);
    expect(JSON.stringify(crds)).not.toContain('openAPIV3Schema');
  });

  test('a broken API is a gap and proves no absence', async () => {
    await lab.apply({
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: 'v1.broken.example.com' },
      spec: {
        group: 'broken.example.com',
        version: 'v1',
        groupPriorityMinimum: 100,
        versionPriority: 1,
        service: { namespace: 'default', name: 'none' },
      },
    });
    const { gaps, coverage } = await waitFor('discovery to name it', async () => {
      const cluster = await collect(asking(), [namespacedKind('broken.example.com', 'Thing')]);
      return cluster.gaps.length > 0 && cluster;
    });
    expect(gaps).toMatchObject([{ what: 'things.broken.example.com' }]);
    expect(coverage).toContainEqual({ kind: 'Thing.broken.example.com', state: 'failed' });
  });

  test('lists can come from a cache', async () => {
    const cached = {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'cached', namespace: 'a' },
    };
    const { objects } = await collect(asking(), [], { lister: { list: () => [cached] } });
    expect(objects.map(({ name }) => name)).toEqual(['cached']);
  });

  test('kubelets that are out of reach make one gap, and only the first few are tried', async () => {
    const port = await closedPort();
    const kubelets = Array.from({ length: 200 }, (_, n): Request => {
      return { type: 'tls', node: `node-${n}`, host: '127.0.0.1', port };
    });
    const { gaps, facts } = await collect(asking(...kubelets));
    expect(gaps).toMatchObject([{ what: expect.stringContaining('and 197 more') }]);
    const probes = facts.filter(({ type }) => type === TLS_PROBE.type);
    expect(probes.length).toBeLessThan(kubelets.length / 2);
    for (const { data } of probes) expect(data).toHaveProperty('failure');
  });

  test('a web endpoint is verified, gets no credential, and its redirect is not followed', async () => {
    const pair = await makeLeaf({ commonName: 'web', names: ['127.0.0.1'] }, lab.ca);
    const authorizations: unknown[] = [];
    const server = createServer(pair, (request, response) => {
      authorizations.push(request.headers.authorization);
      response.writeHead(302, { location: '/next', 'set-cookie': 'a=b' }).end('moved');
    });
    const port = await listening(server);
    const url = `https://127.0.0.1:${port}/ping`;
    const factFor = async (request: Request, type = HTTPS_ANSWER.type) =>
      (await collect(asking(request))).facts.find((fact) => fact.type === type)?.data;

    const trusting = { type: 'https', roots: lab.ca.cert } as const;
    const moved = { status: 302, headers: { location: '/next' }, body: 'moved' };
    expect(await factFor({ ...trusting, url })).toEqual({ url, ...moved });
    await factFor({ ...trusting, url: url.replace('//', '//user:word@') });
    expect(await factFor({ type: 'https', url })).toMatchObject({ failure: {}, body: '' });
    expect(authorizations).toEqual([undefined, undefined]);
    expect(await factFor({ type: 'tls', host: '127.0.0.1', port }, TLS_PROBE.type)).toMatchObject({
      chain: [expect.stringContaining('BEGIN CERTIFICATE')],
    });
  });

  test('a path to another cluster cannot leave the server', async () => {
    const through = { path: '/../other' };
    const { gaps } = await collect(asking({ type: 'cluster', name: 'other', through }));
    expect(gaps).toMatchObject([{ what: 'cluster other', reason: '/../other is no plain path.' }]);
  });
});
