import type { Reading } from '../../core/diagnosis/check.js';
import { likely, proven } from '../../core/diagnosis/observation.js';
import type { Fact } from '../../core/snapshot/facts.js';
import {
  JOIN_TARGET,
  runsKubelet,
  UNIT_STATE,
  type UnitState,
} from '../../core/snapshot/facts/host.js';
import { unique } from '../../core/support/collections.js';
import { step } from '../../core/support/steps.js';
import { counted, shellWord } from '../../core/support/wording.js';
import { factsOn, hostCheck, hostsIn, note, type HostView } from './host-check.js';

type Unit = Fact<UnitState>;

function isMasked({ data }: Unit): boolean {
  return data.load === 'masked';
}

/** It was told to stop or never to start, as against having died. */
function isStopped(unit: Unit): boolean {
  return unit.data.active === 'inactive' || (isMasked(unit) && unit.data.active === 'failed');
}

function isFailing({ data }: Unit): boolean {
  return data.active === 'failed' || data.sub.startsWith('auto-restart');
}

function stateOf(unit: Unit): string {
  if (isMasked(unit)) return 'stopped and masked';
  if (isStopped(unit)) return unit.data.atBoot === 'disabled' ? 'stopped and disabled' : 'stopped';
  return unit.data.active === 'failed' ? 'failed, and not restarted' : 'restarting again and again';
}

function evidenceOf({ source, data }: Unit) {
  const { unit, active, sub, atBoot, result, restarts } = data;
  const details = [
    `${unit}.service is ${active} (${sub})`,
    atBoot,
    result !== 'success' && result && `result ${result}`,
    restarts && counted(restarts, 'restart'),
  ];
  return [{ source, excerpt: details.filter(Boolean).join(', ') }];
}

function startSteps(units: Unit[], node: string): string[] {
  const commands = units.flatMap((unit) => [
    ...(isMasked(unit) ? [`sudo systemctl unmask ${shellWord(unit.data.unit)}`] : []),
    `sudo systemctl enable --now ${shellWord(unit.data.unit)}`,
  ]);
  const purpose = `On ${shellWord(node)}: start it, now and at boot, unless it was stopped on purpose`;
  return [step(purpose, ...commands)];
}

function logStep({ data }: Unit, node: string): string[] {
  const command = `sudo journalctl -u ${shellWord(data.unit)} -n 50`;
  return [step(`On ${shellWord(node)}: see what it last said, and who stopped it`, command)];
}

/** RKE2 installs the units of both roles, and a machine may hold what is left of another product. */
function ownUnit({ distribution, role }: HostView, units: Unit[]): Unit | undefined {
  const product = distribution === 'kubeadm' ? 'kubelet' : distribution;
  const own = units.filter(({ data }) => product && data.unit.startsWith(product));
  const isOfRole = ({ data }: Unit) => data.unit.endsWith('-agent') === (role !== 'server');
  return (
    own.find((unit) => !isStopped(unit)) ??
    own.find(({ data }) => data.atBoot === 'enabled') ??
    own.find(isOfRole) ??
    own[0]
  );
}

/** `runtime` is given if that is stopped too. */
function judgeOwn(unit: Unit, runtime: Unit | undefined, host: HostView): Reading | undefined {
  const { name, stage, isRunning, isWorking } = host;
  const summary = `${unit.data.unit}.service on ${name} is ${stateOf(unit)}`;
  const seen = { symptom: summary, evidence: evidenceOf(unit) };
  if (isWorking && unit.data.active === 'active' && unit.data.atBoot === 'disabled')
    return note(
      `${unit.data.unit}.service on ${name} is not enabled, so a reboot may leave it stopped`,
    );
  if (isRunning !== false) return undefined;
  // Until kubeadm has set it up, every kubelet is stopped or restarts.
  const isSetUp =
    stage === 'joined' || factsOn(host, JOIN_TARGET).some(({ data }) => runsKubelet(data.client));
  if (!isSetUp && !isMasked(unit)) return undefined;
  if (!isStopped(unit))
    return isFailing(unit)
      ? { ...seen, shows: 'kubelet-exits', next: logStep(unit, name) }
      : undefined;

  const stopped = runtime ? [runtime, unit] : [unit];
  const details = { fix: startSteps(stopped, name), confirm: logStep(unit, name) };
  const whole = runtime
    ? `${summary}, and ${runtime.data.unit}.service is ${stateOf(runtime)}`
    : summary;
  // A join that fails may have been stopped because of that.
  const blame = stage === 'joined' || isMasked(unit) ? proven : likely;
  const error = `${unit.data.unit}.service is ${stateOf(unit)}`;
  return {
    ...seen,
    stop: { stage: 'kubelet', component: 'kubelet', error, strength: 'reason' },
    placeholders: { unit: unit.data.unit },
    suspect: blame('node/service-not-enabled', whole, details),
  };
}

function judgeRuntime(unit: Unit, { name, runtime }: HostView): Reading | undefined {
  if (runtime?.isRunning !== false || !(isStopped(unit) || isFailing(unit))) return undefined;
  const summary = `${unit.data.unit}.service on ${name} is ${stateOf(unit)}, so the kubelet has no container runtime`;
  const seen = { symptom: 'The kubelet has no container runtime', evidence: evidenceOf(unit) };
  const confirm = logStep(unit, name);
  if (!isStopped(unit)) {
    const suspect = likely('node/runtime-unavailable', summary, { confirm });
    return { ...seen, suspect, shows: 'runtime-does-not-start', follows: 'runtime-does-not-start' };
  }
  const details = { fix: startSteps([unit], name), confirm };
  return { ...seen, suspect: proven('node/runtime-unavailable', summary, details) };
}

function readingsOf(host: HostView): Reading[] {
  const all = factsOn(host, UNIT_STATE);
  const own = ownUnit(host, all);
  const runtime = all.find(({ data }) => data.unit === host.runtime?.unit);
  const ofRuntime = runtime && judgeRuntime(runtime, host);
  const stoppedRuntime = ofRuntime && isStopped(runtime) ? runtime : undefined;
  const readings = [ofRuntime, own && judgeOwn(own, stoppedRuntime, host)];
  return readings.filter((reading) => reading !== undefined);
}

/** One finding stands for every node with that cause, so its fix has a step for each. */
function withEveryFix(reading: Reading, { cluster }: HostView): Reading {
  const { suspect } = reading;
  if (!suspect?.fix) return reading;
  const others = [...hostsIn(cluster)]
    .flatMap(readingsOf)
    .flatMap((other) => (other.suspect?.cause === suspect.cause && other.suspect.fix) || []);
  return { ...reading, suspect: { ...suspect, fix: unique([...suspect.fix, ...others]) } };
}

const units = hostCheck(
  'units',
  (host) => readingsOf(host).map((reading) => withEveryFix(reading, host)),
  { facts: [UNIT_STATE, JOIN_TARGET] },
);

export default { checks: [units] };
