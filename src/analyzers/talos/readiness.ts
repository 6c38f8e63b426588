import type { Stage } from '../../core/catalogue/stages.js';
import type { HealthCheck, Sign } from '../../core/diagnosis/health/sign.js';
import type { Fact } from '../../core/snapshot/facts.js';
import {
  MACHINE_READINESS,
  type MachineReadiness,
} from '../../core/snapshot/facts/machine-readiness.js';
import { step } from '../../core/support/steps.js';
import { MINUTE } from '../../core/support/time.js';

/** A healthy machine pulls its images and meets each condition within this time. */
const LONGEST_STEP = 10 * MINUTE;
const STAGES: Partial<Record<string, Stage>> = { staticPods: 'control-plane', nodeReady: 'join' };
const NEXT = [
  step('See what the machine waits for', 'talosctl -n <address> dmesg | unstick diagnose -'),
];

function signOf({ source, data }: Fact<MachineReadiness>, now: number): Sign {
  const { node, phase, isReady, since = now } = data;
  if (isReady)
    return { type: 'working', what: `Talos on ${node} is ready`, stage: 'kubelet', node };
  // Talos lists them in the order in which they are met.
  const [unmet] = data.unmet;
  const state = `Talos on ${node} is not ready, in stage ${phase}`;
  const what = unmet ? `${state}: ${unmet.reason}` : state;
  if (!unmet || now - since < LONGEST_STEP) return { type: 'doubt', what, next: NEXT };
  return {
    type: 'trouble',
    symptom: what,
    subject: { kind: 'Node', name: node },
    node,
    stage: STAGES[unmet.name] ?? (/\betcd\b/.test(unmet.reason) ? 'datastore' : 'boot'),
    component: 'talos',
    error: unmet.reason,
    strength: 'echo',
    evidence: [{ source, excerpt: `${unmet.name}: ${unmet.reason}` }],
    next: NEXT,
  };
}

const READINESS: HealthCheck = {
  id: 'talos.readiness',
  reads: { facts: [MACHINE_READINESS] },
  run: (cluster) => cluster.facts(MACHINE_READINESS).map((fact) => signOf(fact, cluster.now)),
};

export default { health: [READINESS] };
