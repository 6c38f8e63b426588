import type { Command } from 'commander';
import { repeated } from './common.js';

export interface HostFlags {
  host?: boolean;
  hostRoot?: string;
  ssh?: string[];
  requestTimeout?: number;
}

/** The flags of every command that can read a machine. */
export function addHostOptions(command: Command): Command {
  return command
    .option('--host', 'read this machine (as root)')
    .option('--host-root <dir>', 'read the machine whose files are mounted here')
    .option('--ssh <user@host>', 'read that machine through your ssh; repeatable', repeated);
}

export function hostOptionsOf({ host, hostRoot, requestTimeout }: HostFlags) {
  if (!host && hostRoot === undefined) return undefined;
  return { root: hostRoot, timeout: requestTimeout || undefined };
}

/** The machines to read: this one, and those behind ssh. */
export function machinesOf(flags: HostFlags) {
  return { host: hostOptionsOf(flags), ssh: flags.ssh, timeout: flags.requestTimeout || undefined };
}
