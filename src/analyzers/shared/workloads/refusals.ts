import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { eventsOf } from '../../../core/diagnosis/health/objects/events.js';
import { claimOf } from '../../../core/diagnosis/health/objects/trouble.js';
import type { Evidence } from '../../../core/diagnosis/report.js';
import { numberAt } from '../../../core/snapshot/fields.js';
import { conditionOf, type KubeObject } from '../../../core/snapshot/objects.js';
import { oncePer } from '../../../core/support/once-per.js';
import { workloadsIn } from './workloads.js';

/** A workload that lacks a pod now, because the API server would not create it. */
export interface Refusal {
  workload: KubeObject;
  message: string;
  since?: number;
  evidence: Evidence;
}

const WRAPPING = /^(?:\(combined from similar events\): )?(?:Error creating: )?/;

function lacksPod({ kind, body }: KubeObject): boolean {
  const count = (path: string) => numberAt(body, path) ?? 0;
  if (kind === 'StatefulSet') return count('status.replicas') < count('spec.replicas');
  const present = Math.min(
    count('status.currentNumberScheduled'),
    count('status.updatedNumberScheduled'),
  );
  return present < count('status.desiredNumberScheduled');
}

function lastWord(workload: KubeObject, cluster: ClusterView) {
  const events = eventsOf(workload, cluster).filter(({ reason }) => reason.endsWith('Create'));
  const failures = events.slice(events.findLastIndex(({ isWarning }) => !isWarning) + 1);
  const last = failures.at(-1);
  if (workload.kind !== 'Deployment') {
    return last && lacksPod(workload) ? { ...last, since: failures[0]?.first } : undefined;
  }
  const failure = conditionOf(workload, 'ReplicaFailure');
  if (failure?.status !== 'True') return undefined;
  // The condition keeps the first reason, also when another has taken its place.
  return { source: workload.source, ...failure, ...last };
}

export function refusalOf(workload: KubeObject, cluster: ClusterView): Refusal | undefined {
  const said = lastWord(workload, cluster);
  if (!said?.message) return undefined;
  const message = said.message.replace(WRAPPING, '');
  const claim = claimOf(workload, `cannot create its pods: ${message}`);
  return { workload, message, since: said.since, evidence: { ...claim, source: said.source } };
}

export const refusalsIn = oncePer((cluster: ClusterView) =>
  workloadsIn(cluster).flatMap((workload) => refusalOf(workload, cluster) ?? []),
);
