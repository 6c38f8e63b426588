/** Archives that are gathered from machines because something failed, and often hold no objects. */
import type { Tally } from '../../signals/tally.js';
import { UNFINISHED } from '../../snapshot/facts/unfinished.js';
import { listAt } from '../../snapshot/fields.js';
import { NODE } from '../../snapshot/kinds.js';
import { isReady, type KubeObject } from '../../snapshot/objects.js';
import type { Origin, Setting } from '../../snapshot/signal.js';
import type { Bundle, MachineLog } from './bundle.js';

const HOST_NAME = /^(?!localhost\b)[a-z\d][a-z\d.-]{0,252}$/;
/** systemd's own lines, as a journal names them by program and by unit. */
const SYSTEMD = /^(?:systemd|init\.scope)$/;
const UNIT = /([\w@.-]+)\.service\b/;
const BECAME_READY = /just became ready|\bNodeReady\b|machine is running and ready/;

export interface Machine {
  name: string;
  isReady: boolean;
}

/** `names` are those that files give it, the best first. `folder` may be its address. */
export function machineAt(bundle: Bundle, folder: string, names: (string | undefined)[]): Machine {
  const logged = bundle.machineLogs
    .filter((log) => log.folder === folder)
    .sort((a, b) => Number(b.sort === 'unit') - Number(a.sort === 'unit'))
    .map(({ cluster }) => cluster.signals.oldestFirst().findLast(({ origin }) => origin.node))
    .map((tally) => tally?.origin.node);
  const name = [...names, ...logged]
    .map((each) => each?.trim().toLowerCase() ?? '')
    .find((each) => HOST_NAME.test(each));
  const isIt = (node: KubeObject) =>
    node.name === name ||
    listAt(node.body, 'status.addresses').some(({ address }) => address === folder);
  const nodes = bundle.cluster.objects.ofKind(NODE);
  const node =
    nodes.find(isIt) ?? nodes.find((each) => each.name.split('.')[0] === name?.split('.')[0]);
  return { name: node?.name ?? name ?? folder, isReady: node !== undefined && isReady(node) };
}

/** The unit that wrote a line of a journal, or that systemd speaks of. */
function unitOf({ origin: { program = '' }, lastText }: Tally): string {
  const named = SYSTEMD.test(program) ? UNIT.exec(lastText)?.[1] : undefined;
  return named ?? program.replace(/\.service$/, '');
}

export interface Weighing {
  machine: Machine;
  /** The units whose logs someone would paste to ask why this machine does not come up. */
  leads?: RegExp;
  /** Lines that every machine of this sort writes for as long as it runs. */
  routine?: RegExp;
  /** Who wrote a container's log. Undefined for a run that tells nothing of the present. */
  containerOf(log: MachineLog): (Origin & { isLead?: boolean }) | undefined;
}

/**
 * Gives the logs in one machine's folder its name, and counts each line once. Until its node is Ready,
 * the leading logs weigh as much as if they were pasted. All others are background, as in any bundle.
 */
export function weighMachine(bundle: Bundle, folder: string, weighing: Weighing): void {
  const { machine, leads, routine } = weighing;
  const logs = bundle.machineLogs.filter((log) => log.folder === folder);
  const unitsIn = (sort: MachineLog['sort']) =>
    logs.filter((log) => log.sort === sort && log.hasEntries).map(({ origin }) => origin.program);
  const inOwnLog = new Set(unitsIn('unit'));
  // A unit's program may have another name, and a journal knows it by that.
  const programs = logs
    .filter(({ sort }) => sort === 'unit')
    .flatMap(({ cluster }) => cluster.signals.oldestFirst().map(unitOf))
    .filter((program) => !SYSTEMD.test(program));
  const inAnyLog = new Set([...inOwnLog, ...unitsIn('copy'), ...programs]);
  const settingOf = (isLead = false): Setting => (isLead && !machine.isReady ? 'paste' : 'log');

  for (const log of logs) {
    const { sort, origin, cluster } = log;
    if (sort === 'container') {
      const container = weighing.containerOf(log);
      const { isLead, ...writer } = container ?? {};
      cluster.reweighLog({ ...writer, node: machine.name }, () => container && settingOf(isLead));
      continue;
    }
    cluster.reweighLog({ node: machine.name }, (tally) => {
      const unit =
        sort === 'journal' || sort === 'console' ? unitOf(tally) : (origin.program ?? '');
      const isRepeated =
        (sort === 'copy' && inOwnLog.has(unit)) || (sort === 'journal' && inAnyLog.has(unit));
      return isRepeated || routine?.test(tally.lastText) ? undefined : settingOf(leads?.test(unit));
    });
  }
}

/** Only lines that the catalogue knows are kept, such as its milestones. */
export function hasLogged({ machineLogs }: Bundle, folder: string, words: RegExp): boolean {
  return machineLogs
    .filter((log) => log.folder === folder)
    .some(({ cluster }) =>
      cluster.signals.oldestFirst().some(({ lastText }) => words.test(lastText)),
    );
}

/** So that a runtime that has started does not pass for a node that works. */
export function doubtUnlessReady(bundle: Bundle, folder: string, machine: Machine): void {
  if (machine.isReady || hasLogged(bundle, folder, BECAME_READY)) return;
  bundle.cluster.addFact(UNFINISHED, folder, { task: 'join', node: machine.name });
}

/** What the paths call the machines, by their logs. */
export function machineFolders({ machineLogs }: Bundle): Set<string> {
  return new Set(machineLogs.map(({ folder }) => folder));
}
