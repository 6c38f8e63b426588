/** Why an evicted pod is still there, and the way out of each reason. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  stillRuns,
  type Termination,
} from '../../core/diagnosis/health/objects/drains/terminations.js';
import { eventsOf } from '../../core/diagnosis/health/objects/events.js';
import { kubectl, nameWord, oneLine } from '../../core/diagnosis/health/objects/trouble.js';
import { qualifiedName, type KubeObject } from '../../core/snapshot/objects.js';
import { step } from '../../core/support/steps.js';
import { formatDuration } from '../../core/support/time.js';
import { shortened } from '../../core/support/wording.js';
import { finalizersOn, tightest } from '../deletions/finalizers.js';
import { ownerClause } from '../deletions/owners.js';
import type { Advice } from './budget-advice.js';

const LONGEST_QUOTE = 200;

function forceStep(pod: KubeObject): string {
  return step(
    'Last, and only when its containers have stopped or the machine is off, remove the pod. A second running copy of a stateful pod can damage its data',
    kubectl(pod, `delete pod ${nameWord(pod)} --grace-period=0 --force`),
  );
}

function byKubelet(pod: KubeObject, node: KubeObject, cluster: ClusterView): Advice {
  const event = eventsOf(pod, cluster).findLast(({ reason }) => reason === 'FailedKillPod');
  const task = stillRuns(pod) ? 'stopped its containers' : 'removed its volumes and its network';
  const quote = event ? `: ${shortened(oneLine(event.message), LONGEST_QUOTE)}` : '';
  const look = `unstick diagnose --ssh USER@${nameWord(node)}`;
  return {
    reason: `after its grace period, as the kubelet has not ${task}${quote}`,
    fix: [step('See what the kubelet and the runtime say, and mend that', look), forceStep(pod)],
  };
}

function adviceOn(
  { delay, grace }: Termination,
  pod: KubeObject,
  node: KubeObject,
  cluster: ClusterView,
): Advice {
  const grip = delay === 'finalizer' && tightest(finalizersOn(pod, cluster));
  if (grip) return { reason: `on ${grip.what}${ownerClause(grip.owner)}`, fix: grip.fix };
  if (delay === 'silence') {
    return {
      reason: 'because the kubelet of that node is down, and cannot confirm that it has stopped',
      fix: [`Start the machine ${node.name} or its kubelet again.`, forceStep(pod)],
    };
  }
  if (delay !== 'grace') return byKubelet(pod, node, cluster);
  return {
    reason: `within a grace period of ${formatDuration(grace)}`,
    fix: [
      'If it is finishing its work, wait. If it ignores SIGTERM or its preStop hook hangs, mend that or lower terminationGracePeriodSeconds.',
      step(
        'To cut the wait short, which loses the work that it has not finished',
        kubectl(pod, `delete pod ${nameWord(pod)} --grace-period=30`),
      ),
    ],
  };
}

export function adviceOnTermination(...given: Parameters<typeof adviceOn>): Advice {
  const { reason, fix } = adviceOn(...given);
  return { reason: `pod ${qualifiedName(given[1])} is stuck Terminating ${reason}`, fix };
}
