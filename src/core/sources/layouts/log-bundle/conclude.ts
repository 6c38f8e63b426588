import { UNFINISHED } from '../../../snapshot/facts/unfinished.js';
import { timeAt } from '../../../snapshot/fields.js';
import { HOUR } from '../../../support/time.js';
import type { Bundle } from '../bundle.js';
import {
  hasLogged,
  machineAt,
  machineFolders,
  weighMachine,
  type Weighing,
} from '../machine-logs.js';
import { latestRuns } from './containers.js';
import { addInPlaceOfJournal, hasSucceeded, serviceRecordsOf } from './service-records.js';

export const BOOTSTRAP = 'bootstrap';
/** Starts the folder of a console, which the cloud names for its instance and not for its host. */
export const CONSOLE = 'serial/';
export const DONE_NOTE = 'done';

const BOOTSTRAP_LEADS = /^(?:bootkube|release-image.*|node-image-.+|bootstrap-pivot)$/;
const MASTER_LEADS =
  /^(?:kubelet|machine-config-daemon-.+|pivot|ovs-configuration|nodeip-configuration)$/;
const CONSOLE_LEADS = /^ignition/;
/** The bootstrap machine never gets a pod network, and its helpers poll the API from the start. */
const BOOTSTRAP_ROUTINE =
  /NetworkPluginNotReady|(?:No|Missing) CNI (?:configuration|default network)|\b(?:approve-csr|(?:report-)?progress)\.\w+\[.{0,1000}\brefused\b/;
const LAST_WORDS_OF_BOOTKUBE = /\]: bootkube\.service complete/;
/** The clock of the machine that ran the installer, in a zone that it does not name. */
const TIME_IN_NAME = /log-bundle-(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)\d\d\b/;
const WIDEST_ZONE = 14 * HOUR;

export function hostNameNote(folder = BOOTSTRAP): string {
  return `hostname ${folder}`;
}

function weighingOf(bundle: Bundle, folder: string, isComplete: boolean): Weighing {
  const isConsole = folder.startsWith(CONSOLE);
  const name = isConsole
    ? folder.slice(CONSOLE.length)
    : bundle.notes.get(hostNameNote(folder))?.text;
  const machine = machineAt(bundle, folder, [name]);
  if (folder === BOOTSTRAP) {
    const containerOf = latestRuns(bundle, folder, true);
    return { machine, leads: BOOTSTRAP_LEADS, routine: BOOTSTRAP_ROUTINE, containerOf };
  }
  const leads = isConsole ? CONSOLE_LEADS : MASTER_LEADS;
  const containerOf = latestRuns(bundle, folder, false);
  // A master that runs containers has booted, and its kubelet tells of every operator that restarts.
  const hasBooted = bundle.machineLogs.some(
    (log) => log.folder === folder && log.sort === 'container',
  );
  return { machine, leads: isComplete || hasBooted ? undefined : leads, containerOf };
}

/** The earliest that it can have been. It gives the journals their year. */
function earliestCapture(root: string): number | undefined {
  const [, year, month, day, hour, minute] = TIME_IN_NAME.exec(root) ?? [];
  return Date.parse(`${year}-${month}-${day}T${hour}:${minute}:00Z`) - WIDEST_ZONE || undefined;
}

export function conclude(bundle: Bundle): void {
  const { cluster, notes, root } = bundle;
  const services = serviceRecordsOf(bundle);
  const isComplete =
    notes.has(DONE_NOTE) ||
    hasLogged(bundle, BOOTSTRAP, LAST_WORDS_OF_BOOTKUBE) ||
    services.some((records) => records.service === 'bootkube' && hasSucceeded(records));
  if (isComplete) {
    // The temporary control plane is then torn down, and its etcd is removed and crashes for ever.
    bundle.machineLogs = bundle.machineLogs.filter(
      ({ folder, origin }) => folder !== BOOTSTRAP || BOOTSTRAP_LEADS.test(origin.program ?? ''),
    );
  } else {
    cluster.addFact(UNFINISHED, BOOTSTRAP, { task: 'bootstrap' });
  }
  for (const records of services) {
    addInPlaceOfJournal(records, BOOTSTRAP, bundle);
    cluster.noteActivity(timeAt(records.entries.at(-1), 'timestamp'));
  }
  cluster.noteActivity(earliestCapture(root));
  for (const folder of machineFolders(bundle)) {
    weighMachine(bundle, folder, weighingOf(bundle, folder, isComplete));
  }
}
