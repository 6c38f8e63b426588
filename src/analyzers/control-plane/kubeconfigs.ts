/** A scheduler or a controller manager that runs, and cannot use an API server that works. */

import type { Check } from '../../core/diagnosis/check.js';
import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import {
  likely,
  originSubject,
  signalEvidence,
  type Observation,
} from '../../core/diagnosis/observation.js';
import { defineParsedSignal } from '../../core/signals/definition.js';
import { PART_ON_NODE, runsSteadily, type Part } from '../../core/snapshot/facts/control-plane.js';
import { NODE_COMPLAINT } from '../../core/snapshot/facts/host.js';
import { NODE, POD } from '../../core/snapshot/kinds.js';
import { conditionOf, isReady } from '../../core/snapshot/objects.js';
import { nodeOfPod } from '../../core/snapshot/objects/pods.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { uniqueBy } from '../../core/support/collections.js';
import { step } from '../../core/support/steps.js';
import { MINUTE, SECOND } from '../../core/support/time.js';
import { capitalised } from '../../core/support/wording.js';
import { isOn, isWithinLast, NAMES, spanOf, staticPodsOf, writerOf } from './parts.js';
import { restartCommands } from './steps.js';

const FAULTS = {
  address:
    /connection refused|no such host|no route to host|dial tcp \S{1,100} i\/o timeout|gave HTTP response/,
  trust: /x509: certificate (?:signed by unknown|is valid for)/,
  login: /Unauthorized|provide credentials/,
  user: /User "(?!system:kube-(?:scheduler|controller-manager)"|system:serviceaccount:)/,
};
type Refusal = { fault: keyof typeof FAULTS; server?: string };

/** The scheduler lists what it needs before it asks for its Lease. */
const OWN_CALL = defineParsedSignal(
  {
    kind: 'control-plane.own-call-fails',
    anchors: [
      'error retrieving resource lock kube-system/kube-',
      'error retrieving lease lock',
      'failed to list *v1.CSIStorageCapacity',
    ],
    isAside: true,
  },
  ({ text }): Refusal | undefined => {
    const fault = (['address', 'trust', 'login', 'user'] as const).find((each) =>
      FAULTS[each].test(text),
    );
    return fault && { fault, server: /Get "(https?:\/\/[^/"@]{1,260})\//.exec(text)?.[1] };
  },
);

/** Longer than a restart of the API server is felt. Lists are tried again within a minute. */
const LASTING = 30 * SECOND;

const STATES = {
  address: (server = 'its server') => `names ${server}, where no API server answers`,
  trust: (server = 'its server') => `has a CA or a name that does not fit ${server}`,
  login: () => 'has a certificate or token that the API server refuses',
  user: () => 'logs in as another user than its own',
};

/** Since when the API server on that node is known to work. */
function serverWorksSince(node: string | undefined, cluster: ClusterView): number | undefined {
  const servers = staticPodsOf('kube-apiserver', cluster);
  const pod = servers.find((each) => isOn(node, nodeOfPod(each)));
  if (pod) return isReady(pod) ? (conditionOf(pod, 'Ready')?.since ?? 0) : undefined;
  const { data } =
    cluster
      .facts(PART_ON_NODE)
      .find((each) => each.data.part === 'kube-apiserver' && isOn(node, each.data.node)) ?? {};
  if (!data) {
    // Where the others are pods, this node has lost its own, and it was another that answered.
    const hasAnswered = cluster.input === 'live' && cluster.objects(NODE).length > 0;
    return hasAnswered && servers.length === 0 ? 0 : undefined;
  }
  const isCutOff = cluster.facts(NODE_COMPLAINT).some((each) => each.data.about === 'contact');
  return runsSteadily(data) && !isCutOff
    ? cluster.now - (data.startedAgo ?? cluster.now)
    : undefined;
}

function renewalSteps(part: Part): string[] {
  const name = part.replace('kube-', '');
  const purpose = `kubeadm: on <node>, keep the old file, write a new one for the API server of that node, and restart ${NAMES[part]}. This needs ca.key. Add --config if the node has several addresses or another port than 6443`;
  return [
    `Give ${NAMES[part]} a kubeconfig with the API server's address, the cluster's CA and a valid certificate of system:${part}. Then restart it.`,
    step(
      purpose,
      'new=$(sudo mktemp -d)',
      `sudo kubeadm init phase kubeconfig ${name} --kubeconfig-dir "$new" --kubernetes-version "$(kubeadm version -o short)" &&`,
      `  sudo mv --backup=numbered "$new/${name}.conf" /etc/kubernetes/`,
      ...restartCommands(part),
    ),
  ];
}

function judge(signal: Signal<Refusal>, cluster: ClusterView): Observation[] {
  const part = writerOf(signal, cluster);
  if (part !== 'kube-scheduler' && part !== 'kube-controller-manager') return [];
  const { origin, values, last, count } = signal;
  const pod = staticPodsOf(part, cluster).find(({ name }) => name === origin.pod);
  const node = origin.node ?? (pod && nodeOfPod(pod));
  const since = serverWorksSince(node, cluster) ?? Infinity;
  const outlasts = count > 2 && spanOf(signal) >= LASTING && (last.time ?? 0) - since >= LASTING;
  // A later run, with a mended file, writes on without it.
  const isAtEnd =
    (signal.linesAfter ?? 0) === 0 || (signal.logEnd ?? 0) - (last.time ?? 0) < MINUTE;
  if (!outlasts || !isAtEnd || !isWithinLast(MINUTE, signal, cluster)) return [];

  const where = node ? ` on ${node}` : '';
  const summary = `The kubeconfig of ${NAMES[part]}${where} ${STATES[values.fault](values.server)}`;
  return [
    {
      symptom: capitalised(`${NAMES[part]}${where} cannot use the API server`),
      subject: originSubject(signal),
      evidence: [signalEvidence(signal)],
      // Without `signals`: this is the state of the part, and no background of a log.
      stop: { stage: 'control-plane', component: part, error: summary, strength: 'reason' },
      suspect: likely('control-plane/kubeconfig-wrong', summary, { fix: renewalSteps(part) }),
      scope: { node },
      placeholders: { part },
      isContained: true,
      followsFrom: (root, { id }) =>
        values.fault === 'login' &&
        id === 'tls/expired-certificate' &&
        isOn(node, root.scope?.node),
    },
  ];
}

const KUBECONFIG_CHECK: Check = {
  id: 'control-plane.kubeconfigs',
  reads: { kinds: [POD, NODE], facts: [PART_ON_NODE, NODE_COMPLAINT], signals: [OWN_CALL] },
  run: (cluster) =>
    uniqueBy(
      cluster.currentSignals(OWN_CALL).flatMap((signal) => judge(signal, cluster)),
      ({ symptom }) => symptom,
    ),
};

export default { checks: [KUBECONFIG_CHECK] };
