import { UnstickError } from '../../core/support/errors.js';
import { SECOND } from '../../core/support/time.js';
import type { Change } from '../../node/app/wait.js';
import type { Logins } from '../../node/sources/host/ssh/logins.js';
import { examplesHelp, type CommandRegistration } from '../command.js';
import { addClusterOptions, liveOptionsBeside, type ClusterFlags } from '../options/cluster.js';
import { atOption, durationOption } from '../options/common.js';
import { addHostOptions, machinesOf, type HostFlags } from '../options/host.js';
import {
  addReportOptions,
  printReport,
  reportOptionsOf,
  type ReportFlags,
} from '../print-report.js';
import { withProgress } from '../progress.js';
import { say } from '../stdout-terminal.js';

interface Flags extends ReportFlags, ClusterFlags, HostFlags {
  at?: string;
  wait?: number;
}

const EXAMPLES = [
  'unstick diagnose --context prod',
  'unstick diagnose --context prod --ssh ubuntu@192.0.2.11',
  'sudo unstick diagnose --host',
  'unstick diagnose cloud-init-output.log',
  'journalctl -u rke2-agent | unstick diagnose -',
  'unstick diagnose must-gather.tar.xz -o html --anonymize > report.html',
  'unstick diagnose --wait=20m --ignore Node/spare-1',
];

function sayChange({ elapsed, state, text }: Change): void {
  const time = `${Math.round(elapsed / SECOND)}s`.padStart(5);
  say(`${time}  ${state.padEnd(4)}  ${text}`);
}

export const diagnoseCommand: CommandRegistration = (program, finish) => {
  const command = program.command('diagnose', { isDefault: true });
  addClusterOptions(addHostOptions(addReportOptions(command)))
    .description('name the root cause in a live cluster, logs, saved objects or a support bundle')
    .argument(
      '[input...]',
      'files, folders, archives, or - for standard input (default: the current cluster)',
    )
    .addOption(atOption())
    .addOption(
      durationOption('--wait [duration]', 'repeat until well, for at most this long').preset('10m'),
    )
    .addHelpText('after', examplesHelp(EXAMPLES))
    .action(async (inputs: string[], flags: Flags) => {
      const { diagnose } = await import('../../node/app/diagnose.js');
      const { at, wait, failOn } = flags;
      if (wait !== undefined && inputs.length > 0) {
        throw new UnstickError('--wait watches a cluster or a machine: leave out the saved input.');
      }
      const sources = { live: liveOptionsBeside(inputs, flags), ...machinesOf(flags) };
      const options = { at, ...sources, ...(await reportOptionsOf(flags)) };
      const look = (logins?: Logins) =>
        withProgress((onProgress) => diagnose(inputs, { ...options, logins, onProgress }));
      const waitFor = async (timeout: number) => {
        const { waitUntilWell } = await import('../../node/app/wait.js');
        const logins = new (await import('../../node/sources/host/ssh/logins.js')).Logins();
        const waiting = waitUntilWell(() => look(logins), { timeout, failOn, onChange: sayChange });
        return waiting.finally(() => logins.close());
      };
      const report = await (wait === undefined ? look() : waitFor(wait));
      finish(await printReport(report, flags, options.knowledge));
    });
};
