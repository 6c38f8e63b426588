/** kubeadm upgrades the static pods of one node in turn, within a minute or so of each other. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { CLOCK_KINDS, isWithin, isYoung } from '../../core/diagnosis/health/objects/time.js';
import type { HealthCheck } from '../../core/diagnosis/health/sign.js';
import {
  likely,
  nodeSubject,
  objectEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { fieldsAt, listAt, textAt } from '../../core/snapshot/fields.js';
import { POD } from '../../core/snapshot/kinds.js';
import { conditionOf, isReady, type KubeObject } from '../../core/snapshot/objects.js';
import { step } from '../../core/support/steps.js';
import { HOUR } from '../../core/support/time.js';
import { listed } from '../../core/support/wording.js';
import { compareVersions, parseVersion, type Version } from '../upgrade/version.js';

const CAUSE = 'upgrade/stopped-halfway';
const COMPONENTS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
const KUBEADMS_MARK = 'kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint';
const READS = { kinds: [POD, ...CLOCK_KINDS] };

interface Part {
  component: string;
  pod: KubeObject;
  version: Version;
}

interface Plane {
  node: string;
  server: Part;
  /** Those that are older than the API server. */
  behind: Part[];
  /** When the last of the newer ones became ready. Absent while one is not. */
  since?: number;
}

function partOf(component: string, node: string, cluster: ClusterView): Part[] {
  const pod = cluster.object(POD, `${component}-${node}`, 'kube-system');
  const image = textAt(listAt(pod?.body, 'spec.containers')[0], 'image') ?? '';
  const version = parseVersion(/:(v1\.\d+\.\d+)/.exec(image)?.[1]);
  return pod && version ? [{ component, pod, version }] : [];
}

function planesIn(cluster: ClusterView): Plane[] {
  const servers = cluster
    .objects(POD)
    .filter(({ body }) => KUBEADMS_MARK in fieldsAt(body, 'metadata.annotations'));
  return servers.flatMap(({ body }) => {
    const node = textAt(body, 'spec.nodeName') ?? '';
    const parts = COMPONENTS.flatMap((component) => partOf(component, node, cluster));
    const [server] = parts;
    if (!server) return [];
    const behind = parts.filter(({ version }) => compareVersions(version, server.version) < 0);
    const ahead = parts.filter((part) => !behind.includes(part)).map(({ pod }) => pod);
    const times = ahead.map((pod) => conditionOf(pod, 'Ready')?.since ?? 0);
    return { node, server, behind, since: ahead.every(isReady) ? Math.max(...times) : undefined };
  });
}

function evidenceOf(parts: Part[]) {
  return parts.map(({ pod, version }) => objectEvidence(pod, `runs ${version.text}`));
}

function upgradeNodeStep(node: string): string {
  return step(`On ${node}, with the new kubeadm`, 'sudo kubeadm upgrade node');
}

function withinNode(plane: Plane, planes: Plane[], cluster: ClusterView): Observation[] {
  const { node, server, behind, since } = plane;
  const [old] = behind;
  if (!old || since === undefined || isYoung(since, server.pod, cluster)) return [];
  const target = server.version.text;
  const isDone = (other: Plane) => !other.behind[0] && other.server.version.text === target;
  const names = listed(behind.map(({ component }) => component));
  const summary = `A kubeadm upgrade stopped halfway on ${node}: kube-apiserver is ${target}, and ${names} still ${old.version.text}`;
  return [
    {
      symptom: `The control plane of ${node} runs two versions`,
      subject: nodeSubject(node),
      evidence: evidenceOf([server, ...behind]),
      suspect: likely(CAUSE, summary, planes.some(isDone) ? { fix: [upgradeNodeStep(node)] } : {}),
      placeholders: { version: target },
      stop: {
        stage: 'upgrade',
        component: 'kubeadm',
        error: `${names} not upgraded to ${target}`,
        strength: 'reason',
      },
    },
  ];
}

/** People take their time between nodes, and the cluster works meanwhile. */
function betweenNodes(
  { node, server }: Plane,
  planes: Plane[],
  cluster: ClusterView,
): Observation[] {
  const newer = planes.filter((other) => compareVersions(other.server.version, server.version) > 0);
  const isRecent = (other: Plane) =>
    isWithin(HOUR, other.since ?? cluster.now, other.server.pod, cluster);
  const [first] = newer;
  if (!first || newer.some(isRecent)) return [];
  const summary = `A kubeadm upgrade has not reached ${node}: its API server is ${server.version.text}, and that of ${first.node} is ${first.server.version.text}`;
  return [
    {
      symptom: 'The control plane nodes run different versions',
      subject: nodeSubject(node),
      evidence: evidenceOf([server, first.server]),
      severity: 'warning',
      suspect: likely(CAUSE, summary, { fix: [upgradeNodeStep(node)] }),
    },
  ];
}

const STOPPED_UPGRADE: Check = {
  id: 'kubeadm.stopped-upgrade',
  reads: READS,
  run(cluster) {
    const planes = planesIn(cluster);
    return planes.flatMap((plane) => [
      ...withinNode(plane, planes, cluster),
      ...betweenNodes(plane, planes, cluster),
    ]);
  },
};

const UPGRADE_UNDER_WAY: HealthCheck = {
  id: 'health.kubeadm-upgrade',
  reads: READS,
  run: (cluster) =>
    planesIn(cluster)
      .filter(({ behind }) => behind.length > 0)
      .map(({ node, server }) => ({
        type: 'doubt',
        what: `The upgrade of ${node} to ${server.version.text} has not ended`,
        next: [step('See whether it ends', 'unstick diagnose --wait=3m')],
      })),
};

export default { checks: [STOPPED_UPGRADE], health: [UPGRADE_UNDER_WAY] };
