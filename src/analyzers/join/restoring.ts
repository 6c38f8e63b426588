/** Which object withholds a permission, and the commands that give it back. */

import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  CLUSTER_ROLE,
  CLUSTER_ROLE_BINDING,
  ROLE,
  ROLE_BINDING,
} from '../../core/snapshot/kinds.js';
import { qualifiedName } from '../../core/snapshot/objects.js';
import { listed, shellWord } from '../../core/support/wording.js';
import { isKubeadm, type Demand } from './joiners.js';
import type { Need } from './needs.js';
import { bindingsOf, find, grants, isAbsent, roleOf, type Identity, type Named } from './rbac.js';

/** Adds what an object lacks, and takes nothing away. */
const RECONCILE = ' --dry-run=client -o yaml | kubectl auth reconcile -f -';

export function usualRole({ role: name, permission: { namespace } }: Need): Named {
  return { kind: namespace ? ROLE : CLUSTER_ROLE, name, namespace };
}

export function bindingCalled(name: string, { permission: { namespace } }: Need): Named {
  return { kind: namespace ? ROLE_BINDING : CLUSTER_ROLE_BINDING, name, namespace };
}

const called = (named: Named) => `the ${named.kind.kind} ${qualifiedName(named)}`;

function creation(named: Named, flags: string[], cluster: ClusterView): string {
  const { kind, name, namespace } = named;
  const start = namespace ? `kubectl -n ${namespace}` : 'kubectl';
  const command = [start, 'create', kind.kind.toLowerCase(), name, ...flags].join(' ');
  return find(named, cluster) ? command + RECONCILE : command;
}

function ruleFlags({ permission: { verb, group, resource, name }, verbs = verb }: Need): string[] {
  const qualified = group ? resource.replace(/^[^/]+/, `$&.${group}`) : resource;
  return [
    `--verb=${verbs}`,
    `--resource=${qualified}`,
    ...(name ? [`--resource-name=${name}`] : []),
  ];
}

/** The narrowest group that a token or a node is in, or else the user. */
function granteeOf({ user = '', groups }: Identity) {
  const own = groups.filter((group) => /^system:(?:bootstrappers|nodes$)/.test(group));
  const [name] = own.toSorted((a, b) => b.length - a.length);
  return name ? { sort: 'group', name } : { sort: 'user', name: user };
}

export function restoration({ need, identity }: Demand, cluster: ClusterView) {
  const role = usualRole(need);
  const faults: string[] = [];
  const commands: string[] = [];

  const present = find(role, cluster);
  const isWeakened = present && !present.partial && !grants(present, need.permission);
  if (isWeakened || isAbsent(role, cluster)) {
    faults.push(`${called(role)} ${isWeakened ? 'has lost its rule' : 'is missing'}`);
    commands.push(creation(role, ruleFlags(need), cluster));
  }

  const bound = bindingsOf(identity, need.permission, cluster);
  if (!bound.some((binding) => roleOf(binding).name === need.role)) {
    const { sort, name } = granteeOf(identity);
    const isKubeadms = isKubeadm(cluster);
    const binding = bindingCalled(need.binding.replace('kubeadm:', isKubeadms ? '$&' : ''), need);
    const tie = `${need.role} to the ${sort} ${name}`;
    if (find(binding, cluster)) faults.push(`${called(binding)} does not bind ${tie}`);
    else if (isKubeadms) faults.push(`${called(binding)} is missing`);
    else faults.push(`the ${binding.kind.kind} of ${tie} is missing`);
    // Nodes read kubeadm's two configurations too, when they are upgraded.
    const nodes = binding.namespace === 'kube-system' ? ['--group=system:nodes'] : [];
    const flags = [
      `--${role.kind.kind.toLowerCase()}=${need.role}`,
      `--${sort}=${shellWord(name)}`,
    ];
    commands.push(creation(binding, [...flags, ...nodes], cluster));
  }
  return { fault: listed(faults), commands };
}
