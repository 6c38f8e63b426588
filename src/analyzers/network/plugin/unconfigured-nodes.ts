/** Why a node is NotReady for lack of a pod network. */

import type { Check } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { isAwayOnPurpose } from '../../../core/diagnosis/health/objects/nodes.js';
import { claimOf, kubectl, nameWord } from '../../../core/diagnosis/health/objects/trouble.js';
import {
  likely,
  objectSubject,
  proven,
  signalEvidence,
} from '../../../core/diagnosis/observation.js';
import { numberAt } from '../../../core/snapshot/fields.js';
import { NODE, POD } from '../../../core/snapshot/kinds.js';
import {
  conditionOf,
  isReady,
  kindAndName,
  type KubeObject,
} from '../../../core/snapshot/objects.js';
import { podSpecOf } from '../../../core/snapshot/objects/network-agents.js';
import { replicasOf } from '../../../core/snapshot/objects/replicas.js';
import { step } from '../../../core/support/steps.js';
import { MINUTE } from '../../../core/support/time.js';
import { dueTo } from '../../shared/consequences.js';
import { placementSteps } from '../../shared/workloads/placement-steps.js';
import { describeExclusion, exclusionOf } from '../../shared/workloads/placement.js';
import { refusalOf } from '../../shared/workloads/refusals.js';
import { isBeingApplied } from '../../shared/workloads/workloads.js';
import { withoutDaemonSet, type Reason } from './absent-plugin.js';
import { isWindows, lackOfNetwork, NETWORK_KINDS, pluginPodsByNode, pluginsIn } from './agents.js';

const CAUSE = 'network/cni-not-ready';

/** The runtime says so only once, when the file changes. */
function invalidFile(node: KubeObject, cluster: ClusterView): Reason | undefined {
  const since = (lackOfNetwork(node)?.since ?? 0) - MINUTE;
  const signal = cluster
    .sightings('network/cni-config-invalid')
    .find(
      ({ origin, values, last }) =>
        values.file && origin.node === node.name && (last.time ?? 0) > since,
    );
  if (!signal) return undefined;
  const summary = `The CNI configuration ${signal.values.file} on ${node.name} is not valid`;
  return {
    suspect: likely('network/cni-config-invalid', summary),
    evidence: [signalEvidence(signal)],
  };
}

function besideRunningPod(
  pod: KubeObject,
  node: KubeObject,
  cluster: ClusterView,
): Reason | undefined {
  if (!isReady(pod) || cluster.isYoung(conditionOf(pod, 'Ready')?.since)) return undefined;
  const summary = `The network plugin's pod runs on ${node.name}, but the runtime there finds no CNI configuration: its file was removed, is not valid, or lies in another folder`;
  const fix = [
    step(
      'If the file is gone, a new pod writes it again',
      kubectl(pod, `delete pod ${nameWord(pod)}`),
    ),
    'If the first file in /etc/cni/net.d is empty or cut short, move it out of that folder.',
    "If the plugin writes to another folder than the runtime's conf_dir, set the plugin's path to that one.",
  ];
  return { suspect: likely(CAUSE, summary, { fix }), evidence: [claimOf(pod, 'is ready')] };
}

/** Until a DaemonSet's pod is placed, only its affinity, which is not kept, names its node. */
function unplacedPodFor(node: KubeObject, cluster: ClusterView): Reason | undefined {
  const [pod] = pluginPodsByNode(cluster).get(undefined) ?? [];
  const scheduled = pod && conditionOf(pod, 'PodScheduled');
  if (
    !pod ||
    !scheduled?.message ||
    pluginsIn(cluster).every((plugin) => exclusionOf(podSpecOf(plugin.body), node))
  )
    return undefined;
  const summary = `The network plugin's pod does not fit on ${node.name}: ${scheduled.message.split('. preemption')[0]}`;
  const fix = [
    'Free on that node what the message names, such as CPU, memory or a host port, or lower what the pod requests.',
  ];
  return {
    suspect: likely(CAUSE, summary, { fix }),
    evidence: [claimOf(pod, `is Pending: ${scheduled.message}`)],
  };
}

function withoutPod(node: KubeObject, cluster: ClusterView): Reason | undefined {
  const exclusionBy = (plugin: KubeObject) => exclusionOf(podSpecOf(plugin.body), node);
  const wanted = (plugin: KubeObject) => replicasOf(plugin)?.wanted ?? 0;
  const plugins = pluginsIn(cluster).toSorted((a, b) => wanted(b) - wanted(a));
  const owed = plugins.find(
    (plugin) => refusalOf(plugin, cluster) && exclusionBy(plugin)?.by !== 'selector',
  );
  const refusal = owed && refusalOf(owed, cluster);
  if (refusal) {
    const summary = `The network plugin has no pod on ${node.name}, because the API server refuses it: ${refusal.message}`;
    const fix = ['Remove what refuses the pod. The message names it.'];
    const because = dueTo([objectSubject(refusal.workload)]);
    return { suspect: likely(CAUSE, summary, { fix }), evidence: [refusal.evidence], ...because };
  }
  const [plugin] = plugins;
  const exclusion = plugin && exclusionBy(plugin);
  if (!plugin || !exclusion || !plugins.every(exclusionBy)) return undefined;
  // Its controller must agree: some bundles leave the tolerations out.
  if ((numberAt(plugin.body, 'status.currentNumberScheduled') ?? 0) < wanted(plugin))
    return undefined;
  if (wanted(plugin) >= cluster.objects(NODE).length) return undefined;
  const reason = describeExclusion(exclusion);
  const summary = `The network plugin leaves ${node.name} out: ${kindAndName(plugin)} ${reason}`;
  const fix = placementSteps(plugin, exclusion, [node]);
  return {
    suspect: proven('network/plugin-skips-node', summary, { fix }),
    evidence: [claimOf(plugin, reason)],
  };
}

function reasonFor(node: KubeObject, cluster: ClusterView): Reason | undefined {
  const plugins = pluginsIn(cluster);
  if (plugins.length === 0) return withoutDaemonSet(cluster);
  const [pod] = pluginPodsByNode(cluster).get(node.name) ?? [];
  if (pod) return invalidFile(node, cluster) ?? besideRunningPod(pod, node, cluster);
  if (isWindows(node)) return undefined;
  const unplaced = unplacedPodFor(node, cluster);
  if (unplaced) return unplaced;
  const areSeen = plugins.every(
    ({ partial, namespace }) => !partial && cluster.hasAll(POD, namespace),
  );
  return areSeen ? withoutPod(node, cluster) : undefined;
}

const unconfiguredNodes: Check = {
  id: 'network.unconfigured-nodes',
  reads: { kinds: NETWORK_KINDS },
  *run(cluster) {
    for (const node of cluster.objects(NODE)) {
      const lack = lackOfNetwork(node);
      if (!lack || isBeingApplied(lack.since, cluster) || isAwayOnPurpose(node, cluster)) continue;
      const reason = reasonFor(node, cluster);
      // An installer or an operator may be about to bring a plugin.
      if (!reason || (pluginsIn(cluster).length === 0 && cluster.isYoung(lack.since))) continue;
      yield {
        ...reason,
        symptom: `Node ${node.name} is NotReady, as it has no pod network`,
        subject: objectSubject(node),
        evidence: [...reason.evidence, claimOf(node, `is NotReady: ${lack.message}`)],
      };
    }
  },
};

export default { checks: [unconfiguredNodes] };
