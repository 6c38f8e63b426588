import { factsOf, type Fact } from '../../../core/snapshot/facts.js';
import {
  HOST_CLOCK,
  isWorking,
  MACHINE,
  NODE_COMPLAINT,
  NODE_SETUP,
  type NodeSetup,
} from '../../../core/snapshot/facts/host.js';
import { API_SERVER, namedClusters } from '../../../core/snapshot/facts/probes.js';
import { kindKey, NODE } from '../../../core/snapshot/kinds.js';
import type { Sighting, Signal } from '../../../core/snapshot/signal.js';
import {
  withAdditions,
  type ClusterSnapshot,
  type Snapshot,
} from '../../../core/snapshot/snapshot.js';
import { shortName } from '../../../core/diagnosis/health/machines.js';

/** Their source is the node's name already. */
const OF_THE_NODE: string[] = [NODE_SETUP.type, MACHINE.type];

function setupsIn({ facts }: ClusterSnapshot): NodeSetup[] {
  return factsOf(NODE_SETUP, facts).map(({ data }) => data);
}

function hasNode({ objects }: ClusterSnapshot, name: string): boolean {
  return objects.some(
    (object) => kindKey(object) === kindKey(NODE) && shortName(object.name) === shortName(name),
  );
}

/** Its kubelet is content with some cluster, and this one has no such Node. */
function worksElsewhere(node: ClusterSnapshot, setup: NodeSetup, cluster: ClusterSnapshot) {
  const hasAllNodes = cluster.coverage.some(
    ({ kind, state }) => kind === kindKey(NODE) && state === 'complete',
  );
  const isContent = isWorking(setup) && factsOf(NODE_COMPLAINT, node.facts).length === 0;
  return isContent && hasAllNodes && !hasNode(cluster, setup.name);
}

function homeOf(node: ClusterSnapshot, setup: NodeSetup, live: Snapshot) {
  const knowing = live.clusters.filter((cluster) => hasNode(cluster, setup.name));
  const [home, rival] = knowing.length > 0 ? knowing : namedClusters(live);
  if (!home || rival || worksElsewhere(node, setup, home)) return undefined;
  // Of two machines with one name, neither's facts could be told from the other's.
  return setupsIn(home).some(({ name }) => name === setup.name) ? undefined : home;
}

/** Every node has the same files and units, and a clock of its own. */
function asPartOf(cluster: ClusterSnapshot, node: ClusterSnapshot, name: string): ClusterSnapshot {
  const serverAhead = factsOf(API_SERVER, cluster.facts)[0]?.data.clockAhead ?? 0;
  const ahead = (factsOf(HOST_CLOCK, node.facts)[0]?.data.aheadOfReader ?? 0) - serverAhead;
  const onNode = (source: string) => `${name}: ${source}`;
  const moved = (time: number | undefined) => time && time - ahead;
  const sighting = (seen: Sighting) => ({
    ...seen,
    file: onNode(seen.file),
    time: moved(seen.time),
  });
  const signals = node.signals.map((signal): Signal => ({
    ...signal,
    first: sighting(signal.first),
    last: sighting(signal.last),
    logEnd: moved(signal.logEnd),
    buckets: signal.buckets.map(([start, count]) => [start - ahead, count]),
  }));
  const clocks = factsOf(HOST_CLOCK, node.facts).map((fact): Fact => ({
    ...fact,
    data: { ...fact.data, aheadOfCluster: ahead },
  }));
  const facts = [...node.facts.filter(({ type }) => type !== HOST_CLOCK.type), ...clocks].map(
    (fact) => (OF_THE_NODE.includes(fact.type) ? fact : { ...fact, source: onNode(fact.source) }),
  );
  const gaps = node.gaps.map((gap) => (gap.hidesNode ? gap : { ...gap, what: onNode(gap.what) }));
  return { ...node, signals, facts, gaps };
}

function withNode(live: Snapshot, node: ClusterSnapshot, apart: ClusterSnapshot[]): Snapshot {
  const [setup] = setupsIn(node);
  const home = setup && homeOf(node, setup, live);
  if (home) {
    const whole = withAdditions(home, asPartOf(home, node, setup.name));
    return { clusters: live.clusters.map((cluster) => (cluster === home ? whole : cluster)) };
  }
  const gap = {
    what: `${node.name} together with its cluster`,
    reason: 'it is not clearly a node of one cluster that was read',
    remedy: 'Name its own cluster, and no other, with --context.',
  };
  apart.push(setup ? { ...node, gaps: [...node.gaps, gap] } : node);
  return live;
}

/** Puts each machine into its cluster, so that either side can explain the other. */
export function withNodes(live: Snapshot, nodes: ClusterSnapshot[]) {
  const apart: ClusterSnapshot[] = [];
  const joined = nodes.reduce((snapshot, node) => withNode(snapshot, node, apart), live);
  return { joined, apart };
}
