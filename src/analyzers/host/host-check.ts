import type { Check, Reading } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { differ, shortName } from '../../core/diagnosis/health/machines.js';
import { nodeSubject } from '../../core/diagnosis/observation.js';
import type { Reads } from '../../core/diagnosis/reads.js';
import type { Fact, FactDefinition } from '../../core/snapshot/facts.js';
import {
  HOST_CLOCK,
  isWorking,
  MACHINE,
  NODE_COMPLAINT,
  NODE_SETUP,
  type Machine,
  type NodeComplaint,
  type NodeSetup,
} from '../../core/snapshot/facts/host.js';
import type { Signal } from '../../core/snapshot/signal.js';

export interface HostView extends NodeSetup {
  machine: Machine;
  isPlanned: boolean;
  /** It has joined and its kubelet runs, so a fault in its settings has not struck yet. */
  isWorking: boolean;
  complaints: Fact<NodeComplaint>[];
  /** The time at which to judge certificates, by its own clock. */
  at: number;
  cluster: ClusterView;
}

/** What `hostsIn` reads. */
export const HOST_FACTS = [NODE_SETUP, MACHINE, NODE_COMPLAINT, HOST_CLOCK];

type Judge = (host: HostView) => Iterable<Reading>;

/** A cluster may hold several machines. What names none is of the only one. */
export function factsOn<Data extends { node?: string }>(
  { name, cluster }: Pick<HostView, 'name' | 'cluster'>,
  definition: FactDefinition<Data>,
): Fact<Data>[] {
  return cluster.facts(definition).filter(({ data }) => (data.node ?? name) === name);
}

export function isFrom({ name }: HostView, { origin }: Signal): boolean {
  return !differ(shortName(origin.node), shortName(name));
}

export function* hostsIn(cluster: ClusterView): Iterable<HostView> {
  const machines = cluster.facts(MACHINE);
  const isPlanned = cluster.input === 'plan';
  for (const { source, data } of cluster.facts(NODE_SETUP)) {
    const machine = machines.find((fact) => fact.source === source)?.data;
    if (!machine) continue;
    const host = { ...data, cluster };
    const complaints = factsOn(host, NODE_COMPLAINT);
    const at = cluster.at + (factsOn(host, HOST_CLOCK)[0]?.data.aheadOfCluster ?? 0);
    yield { ...host, machine, isPlanned, isWorking: isWorking(data), complaints, at };
  }
}

/** A check of a machine that is a node, or is about to become one. */
export function hostCheck(id: string, judge: Judge, reads: Reads = {}): Check {
  return {
    id: `host.${id}`,
    judges: 'both',
    reads: { ...reads, facts: [...HOST_FACTS, ...(reads.facts ?? [])] },
    *run(cluster) {
      for (const host of hostsIn(cluster)) {
        if (host.stage === 'no-node' && !host.isPlanned) continue;
        for (const reading of judge(host))
          yield { subject: nodeSubject(host.name), evidence: [], ...reading };
      }
    },
  };
}

export function note(symptom: string): Reading {
  return { symptom, severity: 'note' };
}
