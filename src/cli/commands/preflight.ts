import { resolve } from 'node:path';
import { Option } from 'commander';
import { NODE_DISTRIBUTIONS, NODE_ROLES } from '../../core/snapshot/facts/host.js';
import type { ReadOptions } from '../../core/sources/input.js';
import { UnstickError } from '../../core/support/errors.js';
import type { MeasureOptions } from '../../node/sources/host/measure-host.js';
import { examplesHelp, type CommandRegistration } from '../command.js';
import { addClusterOptions, liveOptionsBeside, type ClusterFlags } from '../options/cluster.js';
import { addHostOptions, hostOptionsOf, machinesOf, type HostFlags } from '../options/host.js';
import {
  addReportOptions,
  printReport,
  reportOptionsOf,
  type ReportFlags,
} from '../print-report.js';
import { withProgress } from '../progress.js';

interface Flags extends ReportFlags, ClusterFlags, HostFlags, MeasureOptions {
  upgrade?: string;
  server?: string;
  ca?: string;
}

type Options = Awaited<ReturnType<typeof reportOptionsOf>> & ReadOptions;

const EXAMPLES = [
  'unstick preflight cluster.yaml',
  'unstick preflight --upgrade 1.35 --context prod',
  'unstick preflight values.yaml --server https://rancher.example.com',
  'unstick preflight --ssh root@192.0.2.11 --distribution kubeadm --role agent',
  'sudo unstick preflight --host --distribution rke2 --server https://rke2.example.com:9345',
];

async function judgePlans(inputs: string[], flags: Flags, options: Options) {
  const { server, ca, distribution, role, ssh } = flags;
  const { kubeconfig, context, allContexts, shard, namespace, certificateAuthority } = flags;
  if (kubeconfig ?? context ?? allContexts ?? shard ?? namespace ?? certificateAuthority) {
    throw new UnstickError('preflight reads a cluster only for an upgrade: add --upgrade VERSION.');
  }
  const { preflight } = await import('../../node/app/preflight.js');
  const dataDir = flags.dataDir && resolve(flags.dataDir);
  const impliesHost = !ssh && (distribution ?? role ?? dataDir) !== undefined;
  const machine = hostOptionsOf({ ...flags, host: flags.host ?? impliesHost });
  const host = machine && { root: machine.root, distribution, role, dataDir };
  const timeout = flags.requestTimeout || undefined;
  const planned = { distribution, role };
  return preflight(inputs, { host, ssh, planned, server, ca, timeout, ...options });
}

async function judgeUpgrade(release: string, inputs: string[], flags: Flags, options: Options) {
  const { preflightUpgrade } = await import('../../node/app/preflight/upgrade.js');
  const sources = { live: liveOptionsBeside(inputs, flags), ...machinesOf(flags) };
  return preflightUpgrade(release, inputs, { ...sources, ...options });
}

export const preflightCommand: CommandRegistration = (program, finish) => {
  addClusterOptions(addHostOptions(addReportOptions(program.command('preflight'))))
    .description('judge a change, an upgrade or a new machine before it goes ahead')
    .argument('[input...]', 'files, folders, or - for standard input')
    .addOption(
      new Option(
        '--upgrade <version>',
        'what would stop an upgrade to it: 1.35, 4.17.3, harvester=1.5.1',
      ).conflicts(['server', 'ca', 'distribution', 'role', 'dataDir']),
    )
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
    .addHelpText('after', examplesHelp(EXAMPLES))
    .action(async (inputs: string[], flags: Flags) => {
      const options = await reportOptionsOf(flags);
      const report = await withProgress((onProgress) =>
        flags.upgrade === undefined
          ? judgePlans(inputs, flags, { ...options, onProgress })
          : judgeUpgrade(flags.upgrade, inputs, flags, { ...options, onProgress }),
      );
      finish(await printReport(report, flags, options.knowledge));
    });
};
