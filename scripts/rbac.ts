import { dump } from 'js-yaml';
import { CONFIG_MAP, type ResourceKind } from '../src/core/snapshot/kinds.js';
import { isListable } from '../src/node/sources/live/objects.js';
import { groupBy } from '../src/core/support/collections.js';

interface Rule {
  apiGroups?: string[];
  resources?: string[];
  nonResourceURLs?: string[];
  verbs: string[];
}

function role(kind: string, name: string, comment: string[], rules: Rule[]): string {
  const header = [...comment, 'Made by `npm run generate`.'].map((line) => `# ${line}\n`).join('');
  const body = { apiVersion: 'rbac.authorization.k8s.io/v1', kind, metadata: { name }, rules };
  return header + dump(body, { noRefs: true });
}

function coreRule(resource: string, verbs: string[]): Rule {
  return { apiGroups: [''], resources: [resource], verbs };
}

export function rulesFor(kinds: readonly ResourceKind[], verbs: string[]): Rule[] {
  return [...groupBy(kinds, ({ group }) => group)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([group, members]) => ({
      apiGroups: [group],
      resources: members.map(({ plural }) => plural).sort(),
      verbs,
    }));
}

export function readerRules(kinds: readonly ResourceKind[]): Rule[] {
  const listed = rulesFor(kinds.filter(isListable), ['get', 'list']);
  const byName = kinds.includes(CONFIG_MAP) ? [coreRule(CONFIG_MAP.plural, ['get'])] : [];
  const readiness = { nonResourceURLs: ['/livez', '/readyz'], verbs: ['get'] };
  return [
    ...listed,
    ...byName,
    coreRule('pods/log', ['get']),
    coreRule('events', ['watch']),
    readiness,
  ];
}

/** The roles for reading live clusters, by path. The first follows what checks and planners declare. */
export function rbacFiles(kinds: readonly ResourceKind[]): Record<string, string> {
  return {
    'deploy/rbac/reader.yaml': role(
      'ClusterRole',
      'unstick-reader',
      ['What `unstick diagnose` and `collect` read. No Secrets, no port-forward, no writes.'],
      readerRules(kinds),
    ),
    'deploy/rbac/secrets.yaml': role(
      'Role',
      'unstick-secrets',
      [
        'Optional, for one namespace: stored certificates, and kubeconfigs of workload clusters.',
        'Whoever holds it can read any Secret there by name.',
      ],
      [coreRule('secrets', ['get'])],
    ),
    'deploy/rbac/port-forward.yaml': role(
      'Role',
      'unstick-port-forward',
      [
        'Optional, for one namespace: the certificates that pods really serve.',
        'Whoever holds it can connect to any port of any pod there, past NetworkPolicies.',
      ],
      [coreRule('pods/portforward', ['get', 'create'])],
    ),
  };
}
