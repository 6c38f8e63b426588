import { MACHINE_READINESS } from '../../../snapshot/facts/machine-readiness.js';
import { listAt, textAt } from '../../../snapshot/fields.js';
import { POD } from '../../../snapshot/kinds.js';
import type { Bundle } from '../bundle.js';
import { commonRule, documentNote, machineLog, note, NOTHING, objects, rule } from '../layout.js';
import type { Layout, PathParts, Role } from '../layout.js';
import { doubtUnlessReady, machineAt, weighMachine, type Weighing } from '../machine-logs.js';
import { addServiceState, noteName, readinessIn, resourceIn } from './state.js';

/** Someone may give the folder of one node, whose name then lies above the input. */
const NODE = '(?:<node>/)?';
const ONLY_NODE = 'node';
/** Older versions have no subfolders for logs, and only an address tells theirs from anyone's. */
const ADDRESS = '(?<node>\\d+(?:\\.\\d+){3}|[\\da-f]*:[\\da-f:]+)/';
const RESOURCES = `${NODE}(?:resources|talosResources)/`;
const CONTAINER = 'kube-system/<container>(?<run>-exited)?\\.log';
const NAMESPACE = 'kube-system';
/** Talos's own logs repeat the kernel's, with debugging lines added, and so are background. */
const PROGRAMS: Partial<Record<string, string>> = {
  machined: 'talos-machined',
  'controller-runtime': 'talos-controllers',
  cri: 'containerd',
};
const LEADS = /^(?:talos|kubelet)$/;
/** Every boot asks for the time before it has a network, and may not log that it got it. */
const WAITS_FOR_TIME = /time\.SyncController|Waiting for time sync/;
const CONTROL_PLANE = /^kube-(?:apiserver|controller-manager|scheduler)$/;

function serviceLog({ node = ONLY_NODE, program = '' }: PathParts): Role {
  return machineLog({ folder: node, sort: 'unit' }, { program: PROGRAMS[program] ?? program });
}

function containerLog({ node = ONLY_NODE, container, run }: PathParts): Role {
  const origin = { namespace: NAMESPACE, pod: container, container, program: container };
  return machineLog({ folder: node, sort: 'container', run }, origin);
}

function serviceState({ node = ONLY_NODE, name }: PathParts): Role {
  return note(noteName(node, `${name}.state`));
}

/** A log is named for its container alone. One that exited counts only if no other run has replaced it. */
function containersOn(bundle: Bundle, node: string): Weighing['containerOf'] {
  const pods = bundle.cluster.objects
    .ofKind(POD)
    .filter(({ body }) => textAt(body, 'spec.nodeName') === node);
  return ({ folder, run, origin: { container } }) => {
    const runsAgain = bundle.machineLogs.some(
      (log) => log.folder === folder && log.origin.container === container && !log.run,
    );
    if (run && runsAgain) return undefined;
    const pod = pods.find(({ body }) =>
      [...listAt(body, 'spec.containers'), ...listAt(body, 'spec.initContainers')].some(
        ({ name }) => name === container,
      ),
    );
    return { pod: pod?.name ?? container, isLead: !!run && CONTROL_PLANE.test(container ?? '') };
  };
}

function concludeNode(bundle: Bundle, folder: string): void {
  const machine = machineAt(bundle, folder, [
    textAt(resourceIn(bundle, folder, 'nodenames')?.body, 'spec.nodename'),
    textAt(resourceIn(bundle, folder, 'hostnamestatuses')?.body, 'spec.hostname'),
  ]);
  const status = resourceIn(bundle, folder, 'machinestatuses');
  const readiness = readinessIn(status?.body, machine.name);
  if (status && readiness) {
    bundle.cluster.addFact(MACHINE_READINESS, status.source, readiness);
    bundle.cluster.noteActivity(readiness.since);
    machine.isReady = readiness.isReady;
  }
  for (const [name, state] of bundle.notes) {
    const isState = name.startsWith(noteName(folder, '')) && name.endsWith('.state');
    if (isState) addServiceState(state, folder, bundle);
  }
  const containerOf = containersOn(bundle, machine.name);
  const isChecked = readiness?.phase === 'booting' || readiness?.phase === 'running';
  const hasTime = isChecked && !readiness.unmet.some(({ name }) => name === 'time');
  const routine = hasTime ? WAITS_FOR_TIME : undefined;
  weighMachine(bundle, folder, { machine, leads: LEADS, routine, containerOf });
  if (!readiness) doubtUnlessReady(bundle, folder, machine);
}

/** `talosctl support`: a folder for each node that was asked, and two lists if the API answered. */
export const TALOS: Layout = {
  rules: [
    rule('(?:cluster/)?kubernetesResources/nodes\\.yaml', objects({ plural: 'nodes' })),
    // A log that no pod can be found for must not seem to be of one that is gone.
    rule('(?:cluster/)?kubernetesResources/systemPods\\.yaml', objects({ plural: 'pods' }, false)),
    rule(
      `${RESOURCES}(?<type>machinestatuses|nodenames|hostnamestatuses)\\.\\w+\\.talos\\.dev\\.yaml`,
      ({ node = ONLY_NODE, type = '' }) => documentNote(noteName(node, type)),
    ),
    // The machine's configuration and its secrets are among them.
    rule(`${RESOURCES}[^/]+\\.(?:talos|cosi)\\.dev\\.yaml`, NOTHING),
    rule(`${NODE}service-logs/<name>\\.state`, serviceState),
    rule(`${NODE}kubernetes-logs/${CONTAINER}`, containerLog),
    rule(`${NODE}(?<program>dns-resolve-cache)\\.log`, serviceLog),
    rule(`${ADDRESS}(?<program>controller-runtime)\\.log`, serviceLog),
    commonRule(`${NODE}(?<program>controller-runtime)\\.log`, serviceLog),
    commonRule(`${NODE}service-logs/<program>\\.log`, serviceLog),
    commonRule(`${NODE}dmesg\\.log`, ({ node = ONLY_NODE }) =>
      machineLog({ folder: node, sort: 'journal' }, { program: 'kernel' }),
    ),
    commonRule(`${ADDRESS}(?:dependencies\\.dot|mounts|devices|io|processes|summary)`, NOTHING),
    commonRule(`${ADDRESS}<name>\\.state`, serviceState),
    commonRule(
      `${ADDRESS}(?<program>apid|containerd|cri|etcd|kubelet|machined|trustd|udevd)\\.log`,
      serviceLog,
    ),
    commonRule(`${ADDRESS}${CONTAINER}`, containerLog),
  ],
  neverCollects: ({ plural }) => plural !== 'nodes' && plural !== 'pods',
  conclude(bundle) {
    const folders = [
      ...bundle.machineLogs.map(({ folder }) => folder),
      ...[...bundle.notes.keys()].map((name) => name.slice(0, name.indexOf('/'))),
    ];
    for (const folder of new Set(folders)) concludeNode(bundle, folder);
  },
};
