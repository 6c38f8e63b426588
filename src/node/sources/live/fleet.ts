import pLimit from 'p-limit';
import { ClusterReader, isKubeError, KubeError, type Connection } from '../../kube/index.js';
import type { Vocabulary } from '../../../core/signals/vocabulary.js';
import {
  API_SERVER,
  API_SERVER_CERTIFICATES,
  API_SERVER_FAILURE,
  FOLLOWED_CLUSTER,
} from '../../../core/snapshot/facts/probes.js';
import type { ClusterRequest, PlanRound } from '../../../core/snapshot/requests.js';
import type { ClusterSnapshot, Snapshot } from '../../../core/snapshot/snapshot.js';
import { groupBy } from '../../../core/support/collections.js';
import { UnstickError } from '../../../core/support/errors.js';
import { SECOND } from '../../../core/support/time.js';
import { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import { describeCertificates, describeFailure, makeContact, type Contact } from './contact.js';
import { followedConnection, whyNotFollowed } from './followed-connection.js';
import { GapList } from './gap-list.js';
import { fetchHttps } from './https.js';
import { readReadiness } from './readiness.js';
import { runRounds } from './rounds.js';
import type { Session } from './session.js';
import type { Target, Targets } from './targets.js';
import type { LiveOptions } from './options.js';

export interface FleetOptions extends LiveOptions {
  vocabulary: Vocabulary;
  plan: PlanRound;
}

export interface LiveSnapshot {
  snapshot: Snapshot;
  /** By the Snapshot's id, for each cluster that was reached, followed ones included. */
  connections: ReadonlyMap<string, Connection>;
}

const CONTACTS_AT_ONCE = 32;
const CLUSTERS_AT_ONCE = 6;
/** Rancher manages Harvester, whose VMs are a third cluster. Nothing real goes deeper. */
const DEEPEST = 2;
/** The API server gives its check of etcd two seconds. */
const READINESS_TIMEOUT = 5 * SECOND;

interface Reached extends Target {
  contact: Contact;
}

/** Reads clusters side by side, each once however many ways lead to it. */
class Fleet {
  readonly recorders = new Map<string, ClusterRecorder>();
  readonly connections = new Map<string, Connection>();
  private readonly contacting = pLimit(CONTACTS_AT_ONCE);
  private readonly reading = pLimit(CLUSTERS_AT_ONCE);
  /** A cluster that the user named is read with the user's credential, not a Secret's. */
  private namedClustersKnown: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: FleetOptions) {}

  async collect({ targets, unusable }: Targets): Promise<void> {
    for (const { name, reason } of unusable) {
      this.recorder(`context ${name}`, name).addGap({ what: `context ${name}`, reason });
    }
    const byServer = groupBy(targets, ({ connection }) => addressOf(connection));
    const started = [...byServer.values()].map((sameServer) => this.start(sameServer));
    this.namedClustersKnown = Promise.allSettled(started);
    await Promise.all(started.map(async (start) => (await start).done));
  }

  private recorder(id: string, name: string): ClusterRecorder {
    const recorder =
      this.recorders.get(id) ??
      new ClusterRecorder({ id, name, input: 'live' }, this.options.vocabulary);
    this.recorders.set(id, recorder);
    if (name !== recorder.identity.name) recorder.aliases.add(name);
    return recorder;
  }

  private contact(connection: Connection): Promise<Contact | KubeError> {
    const { timeout, signal } = this.options;
    return this.contacting(() => makeContact(connection, { timeout, signal }));
  }

  /** Of several contexts for one server, the first that may tell which cluster it is gets used. */
  private async start(sameServer: [Target, ...Target[]]): Promise<{ done: Promise<void> }> {
    const attempts = await Promise.all(
      sameServer.map(async (target) => ({
        ...target,
        contact: await this.contact(target.connection),
      })),
    );
    const reached = attempts.filter((attempt): attempt is Reached => 'reader' in attempt.contact);
    const chosen = reached.find(({ contact }) => contact.uid) ?? reached[0];
    const { connection: first } = chosen ?? sameServer[0];
    const recorder = this.recorder(chosen?.contact.uid ?? addressOf(first), first.name);

    for (const { connection, contact } of attempts) {
      if (connection !== first) recorder.aliases.add(connection.name);
      if (contact instanceof KubeError) {
        await recordFailure(recorder, connection, contact, !chosen && connection === first);
      } else if (contact !== chosen?.contact) contact.reader.close();
    }
    return { done: chosen ? this.read(chosen, recorder, []) : this.askWithoutLogin(recorder) };
  }

  /** A server that cannot be used may still have public pages that say why. */
  private async askWithoutLogin(recorder: ClusterRecorder): Promise<void> {
    const { plan, timeout } = this.options;
    const { requests } = plan(recorder.toSnapshot(Date.now()));
    const pages = requests.filter((request) => request.type === 'https');
    await Promise.all(pages.map((request) => fetchHttps({ recorder, timeout }, request)));
  }

  private async read(target: Reached, recorder: ClusterRecorder, parents: ClusterSnapshot[]) {
    const { connection, contact, lister = contact.reader } = target;
    const { reader, clockAhead, version } = contact;
    const { plan, timeout, namespace = connection.namespace, follow = true } = this.options;
    const { id } = recorder.identity;
    if (this.connections.has(id)) return reader.close();
    this.connections.set(id, connection);

    const session = { reader, lister, recorder, gaps: new GapList(), namespace, timeout };
    const now = () => Date.now() + (clockAhead ?? 0);
    try {
      const data = { server: connection.server, clockAhead, version, reachedAt: now() };
      const access = { type: API_SERVER.type, source: connection.server, data };
      const planWithAccess: PlanRound = (cluster, parent) =>
        plan({ ...cluster, facts: [...cluster.facts, access] }, parent);
      const rounds = { plan: planWithAccess, now, parent: parents[0] };
      const others = await this.reading(() => runRounds(session, rounds));
      await readReadiness(session);
      const snapshot = recorder.toSnapshot(now());
      // With nothing read, the fact alone would make the cluster look judged.
      if (snapshot.objects.length > 0) {
        recorder.addFact(API_SERVER, access.source, data);
        const certificates = await describeCertificates(reader);
        if (certificates) recorder.addFact(API_SERVER_CERTIFICATES, access.source, certificates);
      }
      if (follow && parents.length < DEEPEST) {
        const lineage = [snapshot, ...parents];
        await Promise.all(others.map((request) => this.follow(session, request, lineage)));
      }
    } finally {
      reader.close();
    }
    for (const gap of session.gaps.merged()) recorder.addGap(gap);
  }

  /** From a laptop, a workload cluster is often out of reach. That is a gap and not a fault. */
  private async follow(from: Session, request: ClusterRequest, parents: ClusterSnapshot[]) {
    const { name, aliases = [], through } = request;
    const namespace = 'secret' in through ? through.namespace : undefined;
    const source = `cluster ${name}`;
    await this.namedClustersKnown;
    try {
      const connection = await followedConnection(from.reader, request);
      const contact = await this.contact(connection);
      if (contact instanceof KubeError) throw contact;
      const recorder = this.recorder(contact.uid ?? addressOf(connection), name);
      for (const alias of aliases) recorder.aliases.add(alias);
      const { id } = recorder.identity;
      from.recorder.addFact(FOLLOWED_CLUSTER, source, { name, namespace, id });
      await this.read({ connection, contact }, recorder, parents);
    } catch (error) {
      if (!(error instanceof UnstickError)) throw error;
      const kind = isKubeError(error) ? error.reason : 'unusable';
      const failure = { kind, message: error.message };
      from.recorder.addFact(FOLLOWED_CLUSTER, source, { name, namespace, failure });
      const reason = whyNotFollowed(error, from.reader.connection, request);
      from.gaps.add({ what: source, reason, remedy: this.otherWayTo(name) });
    }
  }

  /** A name does not prove that two clusters are one, so the gap stays. */
  private otherWayTo(name: string): string {
    const isNamed = [...this.connections.values()].some((one) => !one.foreign && one.name === name);
    return isNamed
      ? `If context ${name} is that cluster, it was checked there.`
      : 'Add it with --context.';
  }
}

function addressOf({ server, serverName }: Connection): string {
  return serverName ? `${server} (${serverName})` : server;
}

/** A server without its datastore gives no object, but still says which of its checks fail. */
async function askWhyNot(connection: Connection, recorder: ClusterRecorder): Promise<void> {
  const reader = new ClusterReader(connection, { timeout: READINESS_TIMEOUT });
  await readReadiness({ reader, recorder, gaps: new GapList() }).finally(() => reader.close());
}

/** A refusal shows a server that works, and so does another context that reaches it. */
async function recordFailure(
  recorder: ClusterRecorder,
  connection: Connection,
  error: KubeError,
  isOnlyWayIn: boolean,
): Promise<void> {
  if (isOnlyWayIn && error.reason !== 'forbidden') {
    const failure = await describeFailure(connection, error);
    recorder.addFact(API_SERVER_FAILURE, connection.server, failure);
    if (isKubeError(error, 'timeout', 'unavailable')) await askWhyNot(connection, recorder);
  } else {
    recorder.addGap({ what: `context ${connection.name}`, reason: error.message });
  }
}

export async function readFleet(targets: Targets, options: FleetOptions): Promise<LiveSnapshot> {
  const fleet = new Fleet(options);
  await fleet.collect(targets);
  options.signal?.throwIfAborted();
  for (const [id, recorder] of fleet.recorders) {
    if (fleet.connections.has(id)) continue;
    for (const kind of options.vocabulary.kinds) recorder.addCoverage(kind, 'failed');
  }
  const clusters = [...fleet.recorders.values()]
    .map((recorder) => recorder.toSnapshot(Date.now()))
    .sort((a, b) => a.name.localeCompare(b.name));
  return { snapshot: { clusters }, connections: fleet.connections };
}
