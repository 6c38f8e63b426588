import { InvalidArgumentError, type Command } from 'commander';
import type { LiveOptions } from '../../node/app/gather/live.js';
import { repeated, requestTimeoutOption } from './common.js';
import { hostOptionsOf, type HostFlags } from './host.js';

export interface ClusterFlags extends Omit<LiveOptions, 'contexts' | 'timeout' | 'signal'> {
  context?: string[];
  requestTimeout?: number;
}

const SHARD = /^(?<index>\d{1,6})\/(?<count>\d{1,6})$/;

function parseShard(text: string): LiveOptions['shard'] {
  const parts = SHARD.exec(text)?.groups;
  const shard = { index: Number(parts?.index), count: Number(parts?.count) };
  if (shard.index >= 1 && shard.index <= shard.count) return shard;
  throw new InvalidArgumentError('Give I/N with I from 1 to N, such as 2/5.');
}

/** The flags of every command that reads live clusters. They follow kubectl's. */
export function addClusterOptions(command: Command): Command {
  return command
    .option('--kubeconfig <file>', 'the kubeconfig to use')
    .option('--context <name>', 'read this context; repeatable', repeated)
    .option('--all-contexts', 'read every context of the kubeconfig')
    .option('--shard <i/n>', 'read only this part of the contexts, such as 2/5', parseShard)
    .option('-n, --namespace <name>', 'where to look if listing all namespaces is forbidden')
    .option('--certificate-authority <file>', "trust this CA instead of the kubeconfig's")
    .option('--no-follow', 'do not go on into the clusters that these manage')
    .addOption(requestTimeoutOption());
}

export function liveOptionsOf(flags: ClusterFlags): LiveOptions {
  const { kubeconfig, allContexts, namespace, certificateAuthority, shard, follow } = flags;
  const chosen = { kubeconfig, allContexts, namespace, certificateAuthority, shard, follow };
  return { ...chosen, contexts: flags.context, timeout: flags.requestTimeout || undefined };
}

/** With input, a cluster is read only if a flag names one: saved input alone dials nothing. */
export function liveOptionsBeside(inputs: readonly string[], flags: ClusterFlags & HostFlags) {
  const hasInput = inputs.length > 0 || hostOptionsOf(flags) || flags.ssh;
  const namesCluster = flags.kubeconfig ?? flags.context ?? flags.allContexts;
  return !hasInput || namesCluster ? liveOptionsOf(flags) : undefined;
}
