import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Workspace } from '../machine/workspace.js';
import type { Machine } from './machine.js';
import { ADDRESSES } from './network.js';

export interface Printed {
  status: number | null;
  stdout: string;
  stderr: string;
}

const UNSTICK = join(import.meta.dirname, '../../bin/unstick.js');

/** The operator's computer: this machine's programs and files, on the site's network alone. */
export class Workstation {
  /** The home and working directory of its programs. */
  readonly folder: string;
  readonly kubeconfig: string;
  /** A program that runs its arguments there. */
  readonly entrance: string;

  constructor(workspace: Workspace, gateway: Machine, kubectlFolder: string, sshKey: string) {
    const write = (name: string, ...lines: string[]) =>
      workspace.write(`workstation/${name}`, `${lines.join('\n')}\n`);
    const writeScript = (name: string, ...lines: string[]) => {
      const path = write(`bin/${name}`, '#!/bin/sh -e', ...lines);
      chmodSync(path, 0o755);
      return path;
    };
    this.folder = workspace.path('workstation');
    this.kubeconfig = workspace.path('workstation/kubeconfig');

    const resolver = write('resolv.conf', `nameserver ${ADDRESSES.gateway}`);
    const ssh = write(
      'ssh_config',
      `IdentityFile "${sshKey}"`,
      'IdentitiesOnly yes',
      `UserKnownHostsFile "${this.folder}/known_hosts"`,
      'StrictHostKeyChecking accept-new',
    );
    writeScript('unstick', `exec '${process.execPath}' '${UNSTICK}' "$@"`);
    const inside = writeScript(
      'inside',
      `mount --bind '${resolver}' /etc/resolv.conf`,
      `mount --bind '${ssh}' /etc/ssh/ssh_config`,
      `cd '${this.folder}'`,
      `exec env -i HOME="$PWD" KUBECONFIG='${this.kubeconfig}' PATH="$PWD/bin:${kubectlFolder}:$PATH" "$@"`,
    );
    this.entrance = writeScript(
      'enter',
      `exec nsenter --net=/run/netns/${gateway.networkNamespace} unshare --mount '${inside}' "$@"`,
    );
  }

  /** Runs a program to its end. `unstick`, `kubectl` and `ssh` are set up for the site. */
  async run(...command: string[]): Promise<Printed> {
    const child = spawn(this.entrance, command, { stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status: child.exitCode, stdout, stderr };
  }
}
