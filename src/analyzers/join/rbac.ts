/** What RBAC allows, as far as the bindings and roles at hand can tell. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { listAt, textAt, textsAt, type Fields } from '../../core/snapshot/fields.js';
import {
  CLUSTER_ROLE,
  CLUSTER_ROLE_BINDING,
  ROLE,
  ROLE_BINDING,
  type ResourceKind,
} from '../../core/snapshot/kinds.js';
import type { KubeObject } from '../../core/snapshot/objects.js';

export const RBAC_KINDS = [CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING];

export interface Identity {
  user?: string;
  groups: string[];
}

export interface Permission {
  verb: string;
  group: string;
  /** With its subresource after a slash. */
  resource: string;
  name?: string;
  namespace?: string;
}

export interface Named {
  kind: ResourceKind;
  name: string;
  namespace?: string;
}

/** The API server always restores these, so a saved list that holds them was not filtered. */
const LANDMARKS = new Map([
  [CLUSTER_ROLE_BINDING, ['cluster-admin', 'system:discovery', 'system:volume-scheduler']],
  [CLUSTER_ROLE, ['admin', 'system:discovery', 'view']],
  [ROLE_BINDING, ['system:controller:bootstrap-signer']],
  [ROLE, ['system:controller:bootstrap-signer']],
]);
/** Roles of Kubernetes and kubeadm that each serve one purpose. */
const NARROW_ROLE =
  /^(?:kubeadm:|kube-proxy$|system:(?:basic-user|discovery|public-info-viewer|node-bootstrapper|certificates\.k8s\.io:))/;

function isListWhole({ kind, namespace }: Omit<Named, 'name'>, cluster: ClusterView): boolean {
  if (cluster.input === 'live' && !cluster.hasAll(kind, namespace)) return false;
  return !!LANDMARKS.get(kind)?.every((name) => cluster.object(kind, name, namespace));
}

export function find({ kind, name, namespace }: Named, cluster: ClusterView) {
  return cluster.object(kind, name, namespace);
}

export function isAbsent(named: Named, cluster: ClusterView): boolean {
  if (find(named, cluster)) return false;
  return cluster.lacks(named.kind, named.name, named.namespace) || isListWhole(named, cluster);
}

function isSubject(subject: Fields, { user, groups }: Identity): boolean {
  const { kind, name, namespace } = subject;
  if (typeof name !== 'string') return false;
  if (kind === 'ServiceAccount')
    return user === `system:serviceaccount:${String(namespace)}:${name}`;
  return (kind !== 'User' && groups.includes(name)) || (kind !== 'Group' && name === user);
}

export function isBound(binding: KubeObject, identity: Identity): boolean {
  return listAt(binding.body, 'subjects').some((subject) => isSubject(subject, identity));
}

export function roleOf({ body, namespace }: KubeObject): Named {
  const name = textAt(body, 'roleRef.name') ?? '';
  const isLocal = textAt(body, 'roleRef.kind') === ROLE.kind;
  return isLocal ? { kind: ROLE, name, namespace } : { kind: CLUSTER_ROLE, name };
}

export function grants(role: KubeObject, { verb, group, resource, name }: Permission): boolean {
  const anyParent = resource.replace(/^[^/]+\//, '*/');
  return listAt(role.body, 'rules').some((rule) => {
    const has = (field: string, ...wanted: string[]) =>
      textsAt(rule, field).some((value) => value === '*' || wanted.includes(value));
    const names = textsAt(rule, 'resourceNames');
    const coversName = names.length === 0 || names.includes(name ?? '');
    return (
      coversName &&
      has('verbs', verb) &&
      has('apiGroups', group) &&
      has('resources', resource, anyParent)
    );
  });
}

/** The lists in which a binding for the permission may be. */
export function bindingLists({ namespace }: Permission): Omit<Named, 'name'>[] {
  return [
    { kind: CLUSTER_ROLE_BINDING },
    ...(namespace ? [{ kind: ROLE_BINDING, namespace }] : []),
  ];
}

export function bindingsOf(identity: Identity, permission: Permission, cluster: ClusterView) {
  return bindingLists(permission).flatMap(({ kind, namespace }) =>
    cluster.objects(kind).filter((each) => each.namespace === namespace && isBound(each, identity)),
  );
}

/** A role that was not read, as beside a table, is judged by its name: `usualRole` grants it. */
export function accessOf(
  identity: Identity,
  permission: Permission,
  usualRole: string,
  cluster: ClusterView,
): 'allowed' | 'denied' | 'unknown' {
  if (identity.groups.includes('system:masters')) return 'allowed';
  const answers = bindingsOf(identity, permission, cluster).map((binding) => {
    const named = roleOf(binding);
    const role = find(named, cluster);
    if (role && !role.partial) return grants(role, permission);
    if (isAbsent(named, cluster)) return false;
    if (named.name === usualRole) return true;
    return NARROW_ROLE.test(named.name) ? false : undefined;
  });
  if (answers.includes(true)) return 'allowed';
  const hasSeenAll = bindingLists(permission).every((list) => isListWhole(list, cluster));
  return hasSeenAll && !answers.includes(undefined) ? 'denied' : 'unknown';
}
