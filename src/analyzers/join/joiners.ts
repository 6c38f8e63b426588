/** How nodes join this cluster, and so who needs what. K3s, RKE2 and EKS use none of it. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { fieldsAt, listAt, textAt, textsAt } from '../../core/snapshot/fields.js';
import { CLUSTER_ROLE_BINDING, CSR, NODE, POD } from '../../core/snapshot/kinds.js';
import { conditionOf, type KubeObject } from '../../core/snapshot/objects.js';
import { oncePer } from '../../core/support/once-per.js';
import { purposeOf } from '../kubelet/csr/classify.js';
import { parseVersion } from '../upgrade/version.js';
import * as needs from './needs.js';
import { RBAC_KINDS, roleOf, type Identity } from './rbac.js';

export const JOINER_KINDS = [NODE, POD, CSR, ...RBAC_KINDS];

const BOOTSTRAPPERS = 'system:bootstrappers';
const KUBEADM_GROUP = `${BOOTSTRAPPERS}:kubeadm:default-node-token`;
const EVERYONE = 'system:authenticated';
const NODES: Identity = { groups: ['system:nodes', EVERYONE] };
const ANONYMOUS: Identity = { user: 'system:anonymous', groups: ['system:unauthenticated'] };
/** Before it, the ConfigMap and its role had the version in their names. */
const PLAIN_KUBELET_CONFIG_FROM = 24;

export interface Demand {
  need: needs.Need;
  identity: Identity;
}

export function identityOf({ body }: KubeObject): Identity {
  return { user: textAt(body, 'spec.username'), groups: textsAt(body, 'spec.groups') };
}

export function holdsToken({ groups }: Identity): boolean {
  return groups.includes(BOOTSTRAPPERS);
}

function tokenIn(group: string): Identity {
  return { groups: [group, BOOTSTRAPPERS, EVERYONE] };
}

/** The requests of joining nodes, made with a token or with OpenShift's account. */
export const firstRequests = oncePer((cluster: ClusterView) =>
  cluster.objects(CSR).filter((csr) => {
    const identity = identityOf(csr);
    const isJoining = holdsToken(identity) || identity.user?.endsWith(':node-bootstrapper');
    return isJoining && purposeOf(csr) === 'client';
  }),
);

export const isKubeadm = oncePer((cluster: ClusterView): boolean => {
  const isMarked = ({ body }: KubeObject) =>
    Object.keys(fieldsAt(body, 'metadata.annotations')).some((key) => key.startsWith('kubeadm.'));
  return (
    cluster.objects(POD).some((pod) => pod.namespace === 'kube-system' && isMarked(pod)) ||
    firstRequests(cluster).some((csr) => identityOf(csr).groups.includes(KUBEADM_GROUP)) ||
    cluster.objects(CLUSTER_ROLE_BINDING).some(({ name }) => name === needs.GET_NODES.binding)
  );
});

export function hasPlainKubeletConfig(cluster: ClusterView): boolean {
  const minorOf = ({ body }: KubeObject) =>
    parseVersion(textAt(body, 'status.nodeInfo.kubeletVersion'))?.minor ?? 0;
  return cluster.objects(NODE).some((node) => minorOf(node) >= PLAIN_KUBELET_CONFIG_FROM);
}

function kubeadmDemands(cluster: ClusterView): Demand[] {
  const ofTokens = [
    needs.READ_KUBEADM_CONFIG,
    ...(hasPlainKubeletConfig(cluster) ? [needs.READ_KUBELET_CONFIG] : []),
    needs.GET_NODES,
    needs.FILE_REQUESTS,
    needs.APPROVE_JOINS,
  ];
  return [
    { need: needs.READ_CLUSTER_INFO, identity: ANONYMOUS },
    ...ofTokens.map((need) => ({ need, identity: tokenIn(KUBEADM_GROUP) })),
    { need: needs.APPROVE_RENEWALS, identity: NODES },
  ];
}

/** Whoever's requests would be approved is meant to file them. */
function approvedGroup(cluster: ClusterView): string | undefined {
  return cluster
    .objects(CLUSTER_ROLE_BINDING)
    .filter((binding) => roleOf(binding).name === needs.APPROVE_JOINS.role)
    .flatMap(({ body }) => listAt(body, 'subjects'))
    .map((subject) => textAt(subject, 'name'))
    .find((name) => name?.startsWith(BOOTSTRAPPERS));
}

/** What the next node will need, going by the installer, or by how the last ones came. */
export function standingDemands(cluster: ClusterView): Demand[] {
  if (isKubeadm(cluster)) return kubeadmDemands(cluster);
  const requests = firstRequests(cluster);
  const automatic = requests.find((csr) => conditionOf(csr, 'Approved')?.reason === 'AutoApproved');
  const example = automatic ?? requests[0];
  const group = example ? undefined : approvedGroup(cluster);
  const identity = example ? identityOf(example) : group && tokenIn(group);
  if (!identity) return [];
  const approvals = [
    { need: needs.APPROVE_JOINS, identity },
    { need: needs.APPROVE_RENEWALS, identity: NODES },
  ];
  return [{ need: needs.FILE_REQUESTS, identity }, ...(automatic ? approvals : [])];
}
