/** A Node's Ready condition says whether its runtime serves the kubelet now. */

import { superseding, type Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { quietOf } from '../../core/diagnosis/health/logs/going-on.js';
import { isAwayOnPurpose } from '../../core/diagnosis/health/objects/nodes.js';
import { CLOCK_KINDS } from '../../core/diagnosis/health/objects/time.js';
import { likely, possible, type Suspect } from '../../core/diagnosis/observation.js';
import { textAt } from '../../core/snapshot/fields.js';
import { NODE } from '../../core/snapshot/kinds.js';
import { conditionOf, createdAt, type KubeObject } from '../../core/snapshot/objects.js';
import { isSilent } from '../../core/snapshot/objects/nodes.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { step } from '../../core/support/steps.js';
import { formatDuration, SECOND } from '../../core/support/time.js';
import { shellWord } from '../../core/support/wording.js';
import { aboutObject } from '../shared/observations.js';
import { runtimeFailures } from '../shared/runtime-failures.js';

/** The kubelet says so only after 30 seconds without an answer, which no restart takes. */
const RUNTIME_DOWN = /container runtime is down/;
const ABOUT_RUNTIME = /runtime is down|runtime not ready|PLEG|runtime status check/;
/** A kubelet calls its runtime every second, and one that exits is back in ten. */
const SEVERAL_RETRIES = 30 * SECOND;
const KUBELETS_CALL =
  /from runtime service failed|GenericPLEG|runtime sanity check|runtime is down/;
const UNITS: Partial<Record<string, string>> = { 'cri-o': 'crio', docker: 'docker cri-docker' };

function readyMessage(node: KubeObject): string {
  return conditionOf(node, 'Ready')?.message ?? '';
}

/** The catalogue's steps are for containerd. */
function stepsFor(runtime: string, node: KubeObject): Partial<Suspect> {
  const units = UNITS[runtime];
  if (!units) return {};
  const purpose = `On ${shellWord(node.name)}: start it, now and at boot`;
  const journal = `sudo journalctl ${units.replace(/\S+/g, '-u $&')} -n 50 | unstick diagnose -`;
  return {
    fix: [
      step(purpose, `sudo systemctl enable --now ${units}`),
      step('If it does not stay up, its log says why', journal),
    ],
  };
}

const runtimeDown: Check = {
  id: 'node.runtime-down',
  reads: { kinds: CLOCK_KINDS },
  *run(cluster) {
    for (const node of cluster.objects(NODE)) {
      if (!RUNTIME_DOWN.test(readyMessage(node)) || isAwayOnPurpose(node, cluster)) continue;
      if (cluster.input === 'paste' || cluster.isYoung(createdAt(node))) continue;
      const version = textAt(node.body, 'status.nodeInfo.containerRuntimeVersion') ?? '';
      const runtime = /^(containerd|cri-o|docker):/.exec(version)?.[1] ?? 'The container runtime';
      const summary = `${runtime} on ${node.name} is down: the kubelet runs, and gets no answer from it`;
      yield {
        symptom: `Node ${node.name} reports that its container runtime is down`,
        ...aboutObject(node, `is NotReady: ${readyMessage(node)}`),
        stop: {
          stage: 'runtime',
          component: 'container runtime',
          error: 'container runtime is down',
          strength: 'reason',
        },
        suspect: likely('node/runtime-unavailable', summary, stepsFor(runtime, node)),
        shows: 'runtime-down',
        follows: 'runtime-down',
      };
    }
  },
};

/** A Node's events stay for an hour, and `kubectl describe` gives them no time. */
function whyEventIsOver({ origin }: Signal, cluster: ClusterView): string | undefined {
  const node = cluster.object(NODE, origin.node ?? '');
  const ready = node && conditionOf(node, 'Ready');
  if (!node || !ready || origin.pod) return undefined;
  if (ready.status === 'True') return `node ${node.name} is Ready now`;
  if (isSilent(node)) {
    return `the kubelet of ${node.name} has gone silent since, and it would report without a runtime`;
  }
  const hasOtherReason = ready.message && !ABOUT_RUNTIME.test(ready.message);
  return hasOtherReason ? `node ${node.name} no longer complains of its runtime` : undefined;
}

function whyLineIsOver(signal: Signal): string | undefined {
  const quiet = quietOf(signal);
  const isRetried = signal.setting === 'log' && KUBELETS_CALL.test(signal.last.excerpt);
  if (!isRetried || quiet < SEVERAL_RETRIES) return undefined;
  return `the kubelet went on without it for ${formatDuration(quiet)}`;
}

const runtimeBack: Check = {
  id: 'node.runtime-back',
  reads: { kinds: [NODE] },
  *run(cluster) {
    for (const signal of runtimeFailures(cluster)) {
      if (signal.setting === 'status') continue;
      const isEvent = signal.last.line === undefined;
      const contradictedBy = isEvent ? whyEventIsOver(signal, cluster) : whyLineIsOver(signal);
      if (!contradictedBy) continue;
      yield {
        symptom: 'The kubelet could not call its container runtime',
        ...superseding(signal),
        signals: [signal],
        suspect: possible('node/runtime-unavailable'),
        contradictedBy,
      };
    }
  },
};

export default { checks: [runtimeDown, runtimeBack] };
