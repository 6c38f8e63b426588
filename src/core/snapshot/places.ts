/**
 * The free-form places of objects that checks read. The text of every other one is dropped where an
 * object enters the Snapshot. Fields that hold names, times and states need no declaration.
 */

import { parseFields } from './fields.js';
import { REDACTED } from './redaction/names.js';

/** Gives what is kept of a text. `previous` is the item before it in a list. */
type Excerpt = (text: string, previous?: string) => string;

export interface Place {
  /** How the field's path ends. Lists are passed through, and `*` stands for any text. */
  path: string;
  /** Only where the list entry, or else the object, has one of these names. */
  named?: readonly string[];
  /** By default, all of it is kept. */
  excerpt?: Excerpt;
}

export function places(...paths: string[]): Place[] {
  return paths.map((path) => ({ path }));
}

export function annotations(...keys: string[]): Place[] {
  return places(...keys.map((key) => `metadata.annotations.${key}`));
}

/** Keeps the matches of a global pattern, a line each. */
export function onlyMatches(pattern: RegExp): (text: string) => string {
  return (text) => text.match(pattern)?.join('\n') ?? REDACTED;
}

/** Keeps these fields of a JSON document, at any depth. */
export function onlyFields(...names: string[]): Excerpt {
  return (text) => JSON.stringify(parseFields(text) ?? {}, names);
}

const FLAG = /^(--[a-z][a-z\d.-]{0,80})(?:=(.*))?$/s;
const HARMLESS_WORD =
  /^(?:-[a-zA-Z]|true|false|server|agent|(?:[./][a-z\d./-]*\/|\/)?(?:etcd|kube-[a-z-]+))$/;

/** Keeps the name of each flag of a command line, its switches, and the values of these flags. */
function onlyFlags(...flags: string[]): Excerpt {
  return (word, previous = '') => {
    const [, flag, value] = FLAG.exec(word) ?? [];
    if (flag && value === undefined) return word;
    if (flags.includes(flag ?? previous) || HARMLESS_WORD.test(value ?? word)) return word;
    return flag ? `${flag}=${REDACTED}` : REDACTED;
  };
}

const LIST_PART = /"((?:[^"\\]|\\.)*)"|[^[\]",\s]+/g;

/** The same for a JSON list of words, which `describe` may have cut short. */
function onlyListedFlags(...flags: string[]): Excerpt {
  const excerpt = onlyFlags(...flags);
  return (list) => {
    let previous = '';
    return list.replace(LIST_PART, (_part, word: string | undefined) => {
      if (word === undefined) return '…';
      const kept = excerpt(word, previous);
      previous = word;
      return `"${kept}"`;
    });
  };
}

/** Kept in objects of every kind. */
export const COMMON_PLACES = [
  ...places('metadata.labels.*', 'matchLabels.*', 'spec.selector.*', 'spec.nodeSelector.*'),
  ...places('matchExpressions.key', 'matchExpressions.values'),
  ...annotations(
    'unstick/*',
    'meta.helm.sh/release-name',
    'argocd.argoproj.io/tracking-id',
    'argocd.argoproj.io/instance',
    '*.toolkit.fluxcd.io/name',
    'fleet.cattle.io/bundle-name',
    'app.kubernetes.io/managed-by',
    'cert-manager.io/inject-*',
    'runtime.cluster.x-k8s.io/inject-ca-from-secret',
    'service.*.openshift.io/inject-cabundle',
    'service.*.openshift.io/serving-cert-secret-name',
  ),
];

const CONTAINER_FLAGS = onlyFlags(
  '--controllers',
  '--feature-gates',
  '--runtime-extension-client-cert-file',
);

export const POD_SPEC_PLACES: Place[] = [
  { path: 'containers.command', excerpt: CONTAINER_FLAGS },
  { path: 'containers.args', excerpt: CONTAINER_FLAGS },
  {
    path: 'containers.env.value',
    named: ['CATTLE_SERVER', 'CATTLE_CA_CHECKSUM', 'CATTLE_AGENT_TLS_MODE', 'STRICT_VERIFY'],
  },
  ...places('tolerations.key', 'tolerations.value', 'volumes.*.items.key'),
];

export const NODE_PLACES: Place[] = [
  ...places('spec.taints.key', 'spec.taints.value'),
  ...annotations(
    'cluster.x-k8s.io/machine',
    'cluster.x-k8s.io/cluster-name',
    'alpha.kubernetes.io/provided-node-ip',
    'machineconfiguration.openshift.io/desiredDrain',
    'machineconfiguration.openshift.io/lastAppliedDrain',
    'machineconfiguration.openshift.io/state',
    'machineconfiguration.openshift.io/reason',
    'harvesterhci.io/maintain-status',
  ),
  {
    path: 'metadata.annotations.node.harvesterhci.io/ntp-service',
    excerpt: onlyFields('ntpSyncStatus'),
  },
  ...['k3s', 'rke2'].map((distribution) => ({
    path: `metadata.annotations.${distribution}.io/node-args`,
    excerpt: onlyListedFlags('--cluster-cidr', '--service-cidr', '--cluster-domain'),
  })),
];

export const SECRET_PLACES = annotations(
  'cert-manager.io/certificate-name',
  'cert-manager.io/allow-direct-injection',
  'service.*.openshift.io/originating-service-name',
  'auth.openshift.io/certificate-not-after',
  'olmcahash',
  'listener.cattle.io/fingerprint',
  'rancher.io/expiration-timestamp',
  'v2prov-secret-authorized-for-cluster',
);

export const CONFIG_MAP_PLACES: Place[] = [
  { path: 'data.ca.crt', named: ['kube-root-ca.crt'] },
  { path: 'data.ca-bundle.crt', named: ['csr-controller-ca'] },
  { path: 'data.requestheader-client-ca-file', named: ['extension-apiserver-authentication'] },
  { path: 'data.kubeconfig', named: ['cluster-info'], excerpt: onlyMatches(/\bserver: \S+/g) },
  { path: 'data.ip', named: ['vip'] },
  { path: 'data.*', named: ['unstick-inventory', 'unstick-certificates'] },
];

export const KUBECONFIG_PLACES = places(
  'current-context',
  'contexts.context.cluster',
  'contexts.context.user',
  'clusters.cluster.certificate-authority-data',
  'users.user.client-certificate-data',
);
