/** Container runtimes and cgroups that the target's kubelet refuses. */

import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  likely,
  nodeSubject,
  proven,
  type Observation,
} from '../../../core/diagnosis/observation.js';
import { MACHINE } from '../../../core/snapshot/facts/host.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { EVENT, NODE } from '../../../core/snapshot/kinds.js';
import type { KubeObject } from '../../../core/snapshot/objects.js';
import { toEvent } from '../../../core/snapshot/objects/events.js';
import { aboutObject } from '../../shared/observations.js';
import { PROGRAM_SETTINGS } from '../settings/fact.js';
import { withCompanions, type Step } from '../step.js';
import { isKubernetes } from '../target.js';
import { parseVersion } from '../version.js';
import { obstacle, type Rule } from './rule.js';

const DOCKERSHIM_REMOVED = 24;
const CRI_V1_NEEDED = 26;
const CGROUP_V1_REFUSED = 35;
const LAST_FOR_CONTAINERD_1 = 36;
const BOOTS_WITH_V1 =
  /^(?:Ubuntu (?:1\d|20)\.|Amazon Linux 2$|(?:CentOS|Red Hat|Rocky|Alma|Oracle)\D{0,40} [78]\b|Debian GNU\/Linux (?:9|10)\b)/;

function runtimeOf(node: KubeObject, { kubernetes = 0, name }: Step): Observation[] {
  const runtime = textAt(node.body, 'status.nodeInfo.containerRuntimeVersion') ?? '';
  const kubelet = parseVersion(textAt(node.body, 'status.nodeInfo.kubeletVersion'));
  const about = aboutObject(node, `runs ${runtime}`);
  const hasDockershim =
    runtime.startsWith('docker:') && kubelet && kubelet.minor < DOCKERSHIM_REMOVED;
  if (hasDockershim && kubernetes >= DOCKERSHIM_REMOVED) {
    const summary = `Node ${node.name} runs Docker, which the kubelet of ${name} can use only through cri-dockerd`;
    return [obstacle(likely('node/runtime-too-old', summary), about, 'warning')];
  }
  // K3s and RKE2 bring their own containerd.
  const minor = /^containerd:\/\/1\.(\d+)\.(?!.*k3s)/.exec(runtime)?.[1];
  if (minor === undefined) return [];
  if (Number(minor) < 6 && kubernetes >= CRI_V1_NEEDED) {
    const summary = `Node ${node.name} runs containerd 1.${minor}, and the kubelet of ${name} needs 1.6 or later`;
    return [obstacle(proven('node/runtime-too-old', summary), about)];
  }
  if (kubernetes < LAST_FOR_CONTAINERD_1) return [];
  const summary = `Node ${node.name} runs containerd 1.${minor}, whose support is to end after Kubernetes 1.${LAST_FOR_CONTAINERD_1}`;
  return [obstacle(likely('upgrade/runtime-deprecated', summary), about, 'warning')];
}

function* cgroups(cluster: ClusterView, { name }: Step): Iterable<Observation> {
  // A machine is ruled by the ConfigMap of its cluster too.
  const views = cluster.objects(NODE)[0] ? withCompanions(cluster) : cluster.allClusters();
  const kubeletSettings = views
    .flatMap((view) => view.facts(PROGRAM_SETTINGS))
    .flatMap(({ data }) => (data.program === 'kubelet' ? data : []));
  const isAllowed = (node: string) =>
    kubeletSettings.some((each) => each.allowsCgroupV1 && (each.node ?? node) === node);
  const refusal = (node: string) =>
    `Node ${node} runs cgroup v1, on which the kubelet of ${name} exits`;

  for (const { source: node, data } of cluster.facts(MACHINE)) {
    if (data.cgroups?.version !== 1 || isAllowed(node)) continue;
    const evidence = [{ source: '/sys/fs/cgroup', excerpt: 'is cgroup v1' }];
    const about = { subject: nodeSubject(node), evidence };
    yield obstacle(proven('node/cgroup-v1-refused', refusal(node)), about);
  }

  const measured = views.flatMap((view) =>
    view.facts(MACHINE).flatMap(({ source, data }) => (data.cgroups ? source : [])),
  );
  const events = cluster.objects(EVENT).map(toEvent);
  const warned = new Set(
    events.flatMap((event) => (event.reason === 'CgroupV1' ? event.about.name : [])),
  );
  for (const node of cluster.objects(NODE)) {
    if (measured.includes(node.name) || isAllowed(node.name)) continue;
    const system = textAt(node.body, 'status.nodeInfo.osImage') ?? '';
    // Only the node itself shows whether its kubelet is told to accept it.
    if (warned.has(node.name)) {
      const summary = `${refusal(node.name)} unless failCgroupV1 is false`;
      const about = aboutObject(node, 'has the event CgroupV1');
      yield obstacle(likely('node/cgroup-v1-refused', summary), about, 'warning');
    } else if (BOOTS_WITH_V1.test(system)) {
      const summary = `Node ${node.name} runs ${system}, which by default has cgroup v1, and the kubelet of ${name} exits on that`;
      const about = aboutObject(node, `runs ${system}`);
      yield obstacle(likely('node/cgroup-v1-refused', summary), about, 'warning');
    }
  }
}

export const MACHINES: Rule = {
  topic: 'container runtimes',
  // The others replace the whole operating system.
  applies: ({ product }) => isKubernetes(product),
  *run(cluster, step) {
    for (const node of cluster.objects(NODE)) yield* runtimeOf(node, step);
    if (step.version.minor >= CGROUP_V1_REFUSED) yield* cgroups(cluster, step);
  },
};
