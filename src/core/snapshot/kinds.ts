import { groupBy, unique } from '../support/collections.js';
import {
  CONFIG_MAP_PLACES,
  KUBECONFIG_PLACES,
  NODE_PLACES,
  places,
  POD_SPEC_PLACES,
  SECRET_PLACES,
  type Place,
} from './places.js';

/** A kind of object, at any version. The group matters: several groups have a `Cluster`. */
export interface ResourceKind {
  /** Empty for the core group. */
  group: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  /** The free-form places that checks read. All others are dropped. */
  keeps?: readonly Place[];
  /** A live cluster is asked for these only when a planner has a reason. */
  isOnDemand?: boolean;
}

export function namespacedKind(group: string, kind: string, plural?: string): ResourceKind {
  return { group, kind, plural: plural ?? `${kind.toLowerCase()}s`, namespaced: true };
}

export function clusterKind(group: string, kind: string, plural?: string): ResourceKind {
  return { ...namespacedKind(group, kind, plural), namespaced: false };
}

export function keeping(kind: ResourceKind, keeps: readonly Place[]): ResourceKind {
  return { ...kind, keeps };
}

export function onDemand(kind: ResourceKind): ResourceKind {
  return { ...kind, isOnDemand: true };
}

/** Each kind once, keeping what any of its definitions keeps. */
export function mergedKinds(kinds: readonly ResourceKind[]): ResourceKind[] {
  return [...groupBy(unique(kinds), kindKey).values()].map((alike) =>
    alike.length === 1
      ? alike[0]
      : keeping(
          alike[0],
          alike.flatMap(({ keeps = [] }) => keeps),
        ),
  );
}

/** The definition of an object's kind, if it is among these. */
export function kindOf(
  { group, kind }: Pick<ResourceKind, 'group' | 'kind'>,
  kinds: readonly ResourceKind[],
): ResourceKind | undefined {
  return kinds.find((candidate) => candidate.kind === kind && candidate.group === group);
}

/** `Node`, `Machine.cluster.x-k8s.io`. */
export function kindKey({ group, kind }: Pick<ResourceKind, 'group' | 'kind'>): string {
  return group ? `${kind}.${group}` : kind;
}

/** The name that kubectl and RBAC use: `nodes`, `machines.cluster.x-k8s.io`. */
export function resourceName({ group, plural }: ResourceKind): string {
  return group ? `${plural}.${group}` : plural;
}

export const NAMESPACE = clusterKind('', 'Namespace');
export const NODE = keeping(clusterKind('', 'Node'), NODE_PLACES);
export const POD = keeping(namespacedKind('', 'Pod'), POD_SPEC_PLACES);
export const EVENT = namespacedKind('', 'Event');
export const SERVICE = namespacedKind('', 'Service');
export const SECRET = keeping(namespacedKind('', 'Secret'), SECRET_PLACES);
export const CONFIG_MAP = keeping(namespacedKind('', 'ConfigMap'), CONFIG_MAP_PLACES);
export const DEPLOYMENT = keeping(namespacedKind('apps', 'Deployment'), POD_SPEC_PLACES);
export const DAEMON_SET = keeping(namespacedKind('apps', 'DaemonSet'), POD_SPEC_PLACES);
export const STATEFUL_SET = namespacedKind('apps', 'StatefulSet');
export const JOB = namespacedKind('batch', 'Job');

export const LEASE = namespacedKind('coordination.k8s.io', 'Lease');
export const DISRUPTION_BUDGET = namespacedKind('policy', 'PodDisruptionBudget');
export const ENDPOINT_SLICE = namespacedKind('discovery.k8s.io', 'EndpointSlice');
export const INGRESS = namespacedKind('networking.k8s.io', 'Ingress', 'ingresses');
export const CSR = keeping(
  clusterKind('certificates.k8s.io', 'CertificateSigningRequest'),
  places('spec.request', 'status.certificate'),
);
export const API_SERVICE = clusterKind('apiregistration.k8s.io', 'APIService');
export const CRD = clusterKind('apiextensions.k8s.io', 'CustomResourceDefinition');

const ADMISSION_GROUP = 'admissionregistration.k8s.io';
export const VALIDATING_WEBHOOKS = clusterKind(ADMISSION_GROUP, 'ValidatingWebhookConfiguration');
export const MUTATING_WEBHOOKS = clusterKind(ADMISSION_GROUP, 'MutatingWebhookConfiguration');

const RBAC_GROUP = 'rbac.authorization.k8s.io';
const RULE_PLACES = places('rules.verbs');
export const CLUSTER_ROLE = onDemand(keeping(clusterKind(RBAC_GROUP, 'ClusterRole'), RULE_PLACES));
export const ROLE = onDemand(keeping(namespacedKind(RBAC_GROUP, 'Role'), RULE_PLACES));
export const CLUSTER_ROLE_BINDING = onDemand(clusterKind(RBAC_GROUP, 'ClusterRoleBinding'));
export const ROLE_BINDING = onDemand(namespacedKind(RBAC_GROUP, 'RoleBinding'));

/** A kubeconfig among the input. No server lists these, and its `exec` and paths are never used. */
export const KUBECONFIG = keeping(clusterKind('', 'Config'), KUBECONFIG_PLACES);

/** An HTTP call that a Terraform configuration makes. No server lists these either. */
export const TERRAFORM_REQUEST = clusterKind('terraform.unstick', 'HttpRequest');
