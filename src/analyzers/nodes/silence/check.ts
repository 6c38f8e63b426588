/** Tells a kubelet that is down from a machine that is gone, and from one that is cut off. */

import type { Check, Reading } from '../../../core/diagnosis/check.js';
import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import { shortName } from '../../../core/diagnosis/health/machines.js';
import { likely, type Observation } from '../../../core/diagnosis/observation.js';
import type { Planner } from '../../../core/diagnosis/planner.js';
import { podsByNode } from '../../../core/diagnosis/pod-groups.js';
import { NODE_SETUP } from '../../../core/snapshot/facts/host.js';
import { TLS_PROBE } from '../../../core/snapshot/facts/probes.js';
import { textAt } from '../../../core/snapshot/fields.js';
import { NODE, POD } from '../../../core/snapshot/kinds.js';
import { isReady, type KubeObject } from '../../../core/snapshot/objects.js';
import { addressOfType, isControlPlane } from '../../../core/snapshot/objects/nodes.js';
import { isSystemNamespace } from '../../../core/snapshot/objects/pods.js';
import { formatTime } from '../../../core/support/time.js';
import { logsOf } from '../../probing/logs.js';
import { aboutObject } from '../../shared/observations.js';
import { failedCallsTo, PORT_READS, portOf, type PortState } from './port.js';
import { lastHeardFrom, silentNodes } from './silent-nodes.js';

const MOST_NODES_ASKED = 3;

/** The service that runs a node's kubelet. */
function unitOf(node: KubeObject): string {
  const version = textAt(node.body, 'status.nodeInfo.kubeletVersion') ?? '';
  if (version.includes('+k3s')) return isControlPlane(node) ? 'k3s' : 'k3s-agent';
  if (version.includes('+rke2')) return isControlPlane(node) ? 'rke2-server' : 'rke2-agent';
  if (version.includes('+k0s')) return isControlPlane(node) ? 'k0scontroller' : 'k0sworker';
  return 'kubelet';
}

function stopsAtKubelet(error: string) {
  return { stage: 'kubelet', component: 'kubelet', error, strength: 'reason' } as const;
}

interface Silence {
  name: string;
  isYoung: boolean;
  /** So the API server takes reports, and is not itself just coming back. */
  doOthersReport: boolean;
}

function meaningOf(state: PortState | undefined, silence: Silence): Reading | undefined {
  const { name, isYoung, doOthersReport } = silence;
  // Starting a kubelet again takes seconds, so only a machine that restarts is given time.
  if (state === 'refuses') {
    const summary = `The kubelet on ${name} is not running: it was stopped, or exits at each start. The machine is up`;
    return {
      symptom: `The kubelet of ${name} has stopped reporting, and its port refuses connections`,
      stop: stopsAtKubelet('it has stopped reporting, and its port refuses connections'),
      suspect: likely('node/kubelet-down', summary),
      shows: 'kubelet-port-closed',
    };
  }
  if (state === 'unreachable') {
    const summary = `The machine of ${name} is off, hangs or has lost its network: it neither reports nor answers`;
    return {
      symptom: `The kubelet of ${name} has stopped reporting, and its address does not answer`,
      stop: stopsAtKubelet('it has stopped reporting, and its address does not answer'),
      suspect: likely('node/machine-unreachable', summary),
      severity: isYoung ? 'warning' : 'error',
    };
  }
  if (state === 'answers' && (doOthersReport || !isYoung)) {
    return {
      symptom: `The kubelet of ${name} runs, but cannot reach the API server or log in to it`,
      stop: stopsAtKubelet('it runs, but cannot reach the API server or log in to it'),
      shows: 'kubelet-cut-off',
    };
  }
  if (isYoung) return undefined;
  const symptom = `The kubelet of ${name} has stopped, or is cut off from the API server`;
  const stop = { ...stopsAtKubelet('it has stopped reporting'), strength: 'symptom' } as const;
  return { symptom, stop, shows: 'node-silent' };
}

function observe(node: KubeObject, doOthersReport: boolean, cluster: ClusterView): Observation[] {
  const port = portOf(node, cluster);
  // A pasted Node has the short list of its condition.
  if (!port && (cluster.input === 'paste' || node.partial)) return [];
  const since = lastHeardFrom(node, cluster);
  const silence = { name: node.name, isYoung: cluster.isYoung(since), doOthersReport };
  const reading = meaningOf(port?.state, silence);
  if (!reading) return [];
  const claim = since ? `has not reported since ${formatTime(since)}` : 'has stopped reporting';
  const { subject, evidence } = aboutObject(node, claim);
  const address = addressOfType(node, 'InternalIP', 'ExternalIP') ?? node.name;
  return [
    {
      ...reading,
      subject,
      evidence: port ? [...evidence, port.evidence] : evidence,
      follows: 'kubelet-silent',
      supersedes: failedCallsTo(node, cluster),
      placeholders: { unit: unitOf(node), address },
    },
  ];
}

const SILENCE_CHECK: Check = {
  id: 'node.silence',
  reads: { ...PORT_READS, facts: [...PORT_READS.facts, NODE_SETUP] },
  run(cluster) {
    const silent = new Set(silentNodes(cluster));
    const doOthersReport = cluster.objects(NODE).some((one) => isReady(one) && !silent.has(one));
    // The machine's own side says more.
    const read = cluster
      .facts(NODE_SETUP)
      .filter(({ data }) => data.isRunning !== undefined && data.stage !== 'unknown')
      .map(({ data }) => shortName(data.name));
    return [...silent]
      .filter(({ name }) => !read.includes(shortName(name)))
      .flatMap((node) => observe(node, doOthersReport, cluster));
  },
};

/** Where this machine cannot tell, a request for a log makes the API server try the port. */
const SILENCE_PLANNER: Planner = {
  id: 'live.silent-kubelets',
  reads: { ...PORT_READS, kinds: [...PORT_READS.kinds, POD] },
  plan(cluster) {
    if (!cluster.facts(TLS_PROBE).some(({ data }) => data.node !== undefined)) return [];
    return silentNodes(cluster)
      .slice(0, MOST_NODES_ASKED)
      .filter((node) => !portOf(node, cluster))
      .flatMap(({ name }) =>
        (podsByNode(cluster).get(name) ?? [])
          .filter(({ namespace }) => isSystemNamespace(namespace))
          .flatMap((pod) => logsOf(pod, cluster, () => true))
          .slice(0, 1),
      );
  },
};

export default { checks: [SILENCE_CHECK], planners: [SILENCE_PLANNER] };
