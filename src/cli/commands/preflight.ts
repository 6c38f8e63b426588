import { resolve } from 'node:path';
import { Option } from 'commander';
import { NODE_DISTRIBUTIONS, NODE_ROLES } from '../../core/snapshot/facts/host.js';
import type { MeasureOptions } from '../../node/sources/host/measure-host.js';
import { examplesHelp, type CommandRegistration } from '../command.js';
import { requestTimeoutOption } from '../options/common.js';
import { addHostOptions, hostOptionsOf, type HostFlags } from '../options/host.js';
import {
  addReportOptions,
  printReport,
  reportOptionsOf,
  type ReportFlags,
} from '../print-report.js';
import { withProgress } from '../progress.js';

interface Flags extends ReportFlags, HostFlags, MeasureOptions {
  server?: string;
  ca?: string;
}

const EXAMPLES = [
  'unstick preflight cluster.yaml',
  'unstick preflight values.yaml --server https://rancher.example.com',
  'unstick preflight --ssh root@192.0.2.11 --distribution kubeadm --role agent',
  'sudo unstick preflight --host --distribution rke2 --server https://rke2.example.com:9345',
];

export const preflightCommand: CommandRegistration = (program, finish) => {
  addHostOptions(addReportOptions(program.command('preflight')))
    .description('judge what is about to be applied, or a machine that is about to join')
    .argument('[input...]', 'files, folders, or - for standard input')
    .option('--server <url>', 'the server that nodes will join; no other host is dialled')
    .option('--ca <file>', 'the CA that nodes will trust for that server')
    .addOption(
      new Option('--distribution <name>', 'what the machine will run').choices(NODE_DISTRIBUTIONS),
    )
    .addOption(new Option('--role <role>', 'whether it will run etcd').choices(NODE_ROLES))
    .addOption(
      new Option(
        '--data-dir <dir>',
        "time the disk of this folder, where etcd's data will be",
      ).conflicts('ssh'),
    )
    .addOption(requestTimeoutOption())
    .addHelpText('after', examplesHelp(EXAMPLES))
    .action(async (inputs: string[], flags: Flags) => {
      const { preflight } = await import('../../node/app/preflight.js');
      const { server, ca, distribution, role, ssh } = flags;
      const dataDir = flags.dataDir && resolve(flags.dataDir);
      const impliesHost = !ssh && (distribution ?? role ?? dataDir) !== undefined;
      const machine = hostOptionsOf({ ...flags, host: flags.host ?? impliesHost });
      const host = machine && { root: machine.root, distribution, role, dataDir };
      const timeout = flags.requestTimeout || undefined;
      const options = await reportOptionsOf(flags);
      const report = await withProgress((onProgress) =>
        preflight(inputs, {
          host,
          ssh,
          planned: { distribution, role },
          server,
          ca,
          timeout,
          onProgress,
          ...options,
        }),
      );
      finish(await printReport(report, flags, options.knowledge));
    });
};
