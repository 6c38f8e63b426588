import { CSR, SECRET } from '../../../snapshot/kinds.js';
import {
  BY_CONTENT,
  commonRule,
  documentNote,
  machineLog,
  note,
  NOTHING,
  objects,
  rule,
} from '../layout.js';
import type { Layout, LogPlace, PathParts, Role } from '../layout.js';
import { BOOTSTRAP, conclude, CONSOLE, DONE_NOTE, hostNameNote } from './conclude.js';
import { inspectionNote } from './containers.js';
import { RECORDS_NOTE } from './service-records.js';

/** A single node that bootstrapped in place adds the bundle that it made before its reboot. */
const TOP = '(?:log-bundle-bootstrap/)?';
const MACHINE = `${TOP}(?:bootstrap|control-plane/<address>)`;
const FAILED_UNITS = `${TOP}(?:control-plane/<address>/)?`;
/** The oldest releases name podman's containers by their ids alone. */
const CONTAINER = '(?:<name>-)?(?<run>[0-9a-f]{12,64})';
const LISTS =
  'apiservices|clusteroperators|clusterversion|csr|events|machines|machineconfigpools|namespaces|nodes|pods';

function journal(sort: LogPlace['sort']) {
  return ({ address = BOOTSTRAP, program }: PathParts) =>
    machineLog({ folder: address, sort }, { program });
}

function containerLog({ address = BOOTSTRAP, name, run }: PathParts): Role {
  const origin = { pod: name ?? run, container: name, program: name };
  return machineLog({ folder: address, sort: 'container', run }, origin);
}

function list({ name = '' }: PathParts): Role {
  if (name === 'csr') return objects({ plural: CSR.plural });
  if (name === 'clusterversion')
    return objects({ plural: 'clusterversions', group: 'config.openshift.io' });
  if (name === 'clusteroperators') return objects({ plural: name, group: 'config.openshift.io' });
  if (name === 'machines') return objects({ plural: name, group: 'machine.openshift.io' });
  // The pods of the bootstrap machine are in no list, and must not seem to be gone.
  return objects({ plural: name }, name !== 'pods');
}

/** The `log-bundle` of `openshift-install gather bootstrap`. */
export const LOG_BUNDLE: Layout = {
  rules: [
    rule(`${TOP}bootstrap/services/<name>\\.json`, ({ name }) => documentNote(RECORDS_NOTE + name)),
    rule(`${MACHINE}/journals/journal\\.log`, journal('journal')),
    rule(`${MACHINE}/journals/<program>\\.log`, journal('unit')),
    rule(`${TOP}control-plane/<address>/journal\\.txt`, journal('journal')),
    rule(`${MACHINE}/network/hostname\\.txt`, ({ address }) => note(hostNameNote(address))),
    rule(`${MACHINE}/containers/${CONTAINER}\\.log`, containerLog),
    rule(`${MACHINE}/containers/${CONTAINER}\\.inspect`, ({ run }) =>
      documentNote(inspectionNote(run)),
    ),
    // What bootkube runs with podman writes to its journal too, and the control plane's logs are there twice.
    rule(
      `${TOP}bootstrap/(?:pods/${CONTAINER}\\.\\w+|containers/bootstrap-control-plane/.+)`,
      NOTHING,
    ),
    rule(`${TOP}rendered-assets/openshift/\\.bootkube\\.done`, note(DONE_NOTE)),
    // The manifests, with keys, the pull secret and Ignition configs among them.
    rule(`${TOP}rendered-assets/(?:openshift|tectonic)/.+`, NOTHING),
    rule(`${TOP}resources/(?:masters\\.list|api-pods|secrets-names[\\w-]*\\.txt)`, NOTHING),
    rule('serial/<name>(?:-serial|\\.serialconsole)\\.log', ({ name }) =>
      machineLog({ folder: CONSOLE + name, sort: 'console' }),
    ),
    // The installer's own Cluster and Machines never get nodes, and its Secrets hold the user data.
    rule(
      'clusterapi/(?:\\w+Cluster|\\w+Machine|VSphereVM)-openshift-cluster-api-guests-[^/]+\\.yaml',
      BY_CONTENT,
    ),
    rule('clusterapi/\\w+-openshift-cluster-api-guests[^/]*\\.yaml', NOTHING),
    commonRule('clusterapi/(?:(?:etcd|kube-apiserver)\\.log|[A-Z]\\w+--[^/]+\\.yaml)', NOTHING),
    commonRule(`${FAILED_UNITS}unit-status/<program>\\.service\\.log`, journal('copy')),
    commonRule(`${FAILED_UNITS}(?:failed-units\\.txt|unit-status/[^/]+\\.txt)`, NOTHING),
    commonRule(`${MACHINE}/(?:network|rpm-ostree|pacemaker)/[^/]+`, NOTHING),
    commonRule(`${TOP}resources/(?<name>${LISTS})\\.json`, list),
    commonRule(
      `${TOP}resources/(?:(?:configmaps|endpoints|kube\\w+|machineconfigs|openapi|openshiftapiserver|role\\w+|secrets|services)\\.json|containers|nodes\\.list)`,
      NOTHING,
    ),
    commonRule(`${TOP}(?:gather\\.log|(?:control-plane/[^/]+/)?node-dbginfo/.+)`, NOTHING),
  ],
  neverCollects: ({ kind }) => kind === SECRET.kind,
  leavesListsEmpty: true,
  conclude,
};
