/** The versions that a cluster runs now. */

import { versionTopic } from '../../core/catalogue/catalogue.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  originSubject,
  signalEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { API_SERVER } from '../../core/snapshot/facts/probes.js';
import { listAt, textAt } from '../../core/snapshot/fields.js';
import { DEPLOYMENT, NODE, POD } from '../../core/snapshot/kinds.js';
import type { KubeObject } from '../../core/snapshot/objects.js';
import { isControlPlane } from '../../core/snapshot/objects/nodes.js';
import { HARVESTER_SETTING } from '../harvester/kinds.js';
import { RANCHER_NAMESPACE, SETTING } from '../rancher/kinds.js';
import { aboutObject } from '../shared/observations.js';
import { CLUSTER_OPERATOR, CLUSTER_VERSION } from './reads.js';
import { componentOf } from './settings/objects.js';
import type { Product } from './target.js';
import { compareVersions, parseVersion, type Version } from './version.js';

/** A version, and where it is seen. */
export interface Running extends Pick<Observation, 'subject' | 'evidence'> {
  version: Version;
  /** It is a kubelet's, so the API server may be newer. */
  isInferred?: boolean;
}

function seenIn(object: KubeObject | undefined, text: string | undefined): Running[] {
  const version = parseVersion(text);
  return object && version ? [{ version, ...aboutObject(object, `has version ${text}`) }] : [];
}

function oldestFirst(all: Running[]): Running[] {
  return all.toSorted((a, b) => compareVersions(a.version, b.version));
}

function tagOf(container: unknown): string | undefined {
  return /:([^:/@]+)(?:@.*)?$/.exec(textAt(container, 'image')?.replace(/@.*/, '') ?? '')?.[1];
}

function kubeletsOf(nodes: readonly KubeObject[]): Running[] {
  const version = (node: KubeObject) => textAt(node.body, 'status.nodeInfo.kubeletVersion');
  return oldestFirst(nodes.flatMap((node) => seenIn(node, version(node))));
}

export function kubelets(cluster: ClusterView): Running[] {
  return kubeletsOf(cluster.objects(NODE));
}

/** By the tags of its pods' images. */
export function podsOf(component: string, cluster: ClusterView): Running[] {
  const tagged = cluster
    .objects(POD)
    .filter(({ namespace }) => namespace === 'kube-system')
    .flatMap((pod) =>
      listAt(pod.body, 'spec.containers')
        .filter((container) => componentOf(container) === component)
        .flatMap((container) => seenIn(pod, tagOf(container))),
    );
  return oldestFirst(tagged.filter(({ version }) => version.major === 1));
}

/** Only what `kubectl version` prints: a log may be older than the last upgrade. */
function statedByServer(cluster: ClusterView): Running[] {
  const asked = cluster.facts(API_SERVER).flatMap(({ source, data }): Running[] => {
    const version = parseVersion(data.version);
    const evidence = [{ source: '/version', excerpt: `The API server is ${data.version}` }];
    return version ? [{ version, subject: { kind: 'Endpoint', name: source }, evidence }] : [];
  });
  if (asked.length > 0) return asked;
  return cluster.sightings<string>(versionTopic('kubernetes')).flatMap((signal) => {
    const version = parseVersion(signal.values.version);
    if (!version || !signal.last.excerpt.includes('Server Version')) return [];
    return { version, subject: originSubject(signal), evidence: [signalEvidence(signal)] };
  });
}

/** The oldest first. */
export function apiServers(cluster: ClusterView): Running[] {
  const seen = [...statedByServer(cluster), ...podsOf('kube-apiserver', cluster)];
  // K3s has its API server in the kubelet's program, and no pod for it.
  const servers = kubeletsOf(cluster.objects(NODE).filter(isControlPlane));
  const builtIn = servers.filter(({ version }) => version.text.includes('k3s'));
  if (seen.length + builtIn.length > 0) return oldestFirst([...seen, ...builtIn]);
  const beside = servers.length > 0 ? servers : kubelets(cluster).slice(-1);
  return beside.map((kubelet) => ({ ...kubelet, isInferred: true }));
}

function openShift(cluster: ClusterView): Running[] {
  const own = cluster.objects(CLUSTER_VERSION).flatMap((object) => {
    const done = listAt(object.body, 'status.history').find(({ state }) => state === 'Completed');
    return seenIn(object, textAt(done, 'version') ?? textAt(object.body, 'status.desired.version'));
  });
  const rows = cluster
    .objects(CLUSTER_OPERATOR)
    .flatMap((row) => seenIn(row, textAt(row.body, 'status.version')));
  return [...own, ...oldestFirst(rows)];
}

function inSetting(setting: KubeObject | undefined): Running[] {
  return seenIn(setting, textAt(setting?.body, 'value') ?? textAt(setting?.body, 'default'));
}

function harvester(cluster: ClusterView): Running[] {
  const hosts = cluster.objects(NODE).flatMap((node) => {
    const image = textAt(node.body, 'status.nodeInfo.osImage') ?? '';
    return seenIn(node, /^Harvester (\S+)/.exec(image)?.[1]);
  });
  return [...inSetting(cluster.object(HARVESTER_SETTING, 'server-version')), ...oldestFirst(hosts)];
}

function rancher(cluster: ClusterView): Running[] {
  const server = cluster.object(DEPLOYMENT, 'rancher', RANCHER_NAMESPACE);
  const [container] = listAt(server?.body, 'spec.template.spec.containers');
  return [
    ...inSetting(cluster.object(SETTING, 'server-version')),
    ...seenIn(server, tagOf(container)),
  ];
}

/** For Kubernetes, that of its newest API server. */
export function runningVersion(product: Product, cluster: ClusterView): Running | undefined {
  if (product === 'openshift') return openShift(cluster)[0];
  if (product === 'harvester') return harvester(cluster)[0];
  return product === 'rancher' ? rancher(cluster)[0] : apiServers(cluster).at(-1);
}
