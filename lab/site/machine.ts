import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { processEntry, undo } from '../machine/ledger.js';
import type { Workspace } from '../machine/workspace.js';
import { createCgroups, ENTER_CGROUPS } from '../nodes/cgroups.js';
import { run } from '../run.js';
import { waitFor } from '../wait.js';
import { ADDRESSES, type MachineName, type Port, type Switch } from './network.js';

export interface Outcome {
  status: number;
  /** Standard output and standard error together. */
  output: string;
}

const NAMESPACES = ['--mount', '--pid', '--uts', '--ipc', '--cgroup'];
/** Nothing on a machine can set the shared clock or load a module. */
const CONFINED = ['setpriv', '--bounding-set=-sys_time,-sys_module,-sys_rawio', 'env', '-i'];
const SYSTEMD = ['container=lab', '/sbin/init', 'SYSTEMD_CGROUP_ENABLE_LEGACY_FORCE=1'];
const LOGIN = ['HOME=/root', 'PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin'];

/** Debian with systemd as PID 1, in namespaces of its own. */
export class Machine {
  readonly address: string;
  #running?: { pid: number; port: Port; end(): Promise<unknown> };

  constructor(
    readonly name: MachineName,
    /** The folder that holds what the machine has written. */
    readonly disk: string,
    private readonly layers: string[],
    private readonly workspace: Workspace,
    private readonly network: Switch,
  ) {
    this.address = ADDRESSES[name];
  }

  get isOn(): boolean {
    return this.#running !== undefined;
  }

  get networkNamespace(): string {
    return this.#whileOn().port.namespace;
  }

  async powerOn(): Promise<void> {
    const port = await this.network.plugIn(this.name);
    const command = [
      ['nsenter', `--net=/run/netns/${port.namespace}`],
      ['unshare', ...NAMESPACES, '--fork', '--kill-child', '--mount-proc'],
      ['bash', join(import.meta.dirname, 'boot.sh'), this.disk, this.layers.join(':'), this.name],
      [...CONFINED, ...SYSTEMD],
    ].flat();
    const CGROUPS = createCgroups(this.workspace, port.namespace).join(' ');
    const args = ['-ec', ENTER_CGROUPS, this.name, ...command];
    const unshare = this.workspace.start(this.name, 'sh', args, { CGROUPS });

    const child = async () => Number(await run('pgrep', ['--parent', String(unshare.pid)]));
    // Before systemd runs, its root is still this machine's.
    await unshare.until(async () => (await programOf(await child())) === 'systemd');
    const pid = await child();
    const init = processEntry(pid);
    this.workspace.record(init);
    this.#running = { pid, port, end: () => undo(init) };
    await this.until('systemctl is-active --quiet ssh dbus');
  }

  /** Ends everything at once, as a power cut does. */
  async powerOff(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.end();
    await running?.port.unplug();
  }

  async reboot(): Promise<void> {
    await this.powerOff();
    await this.powerOn();
  }

  /** Runs a bash script as root, and gives its output. It fails at the first command that does. */
  sh(script: string, input?: string | Uint8Array): Promise<string> {
    const enter = [`--target=${this.#whileOn().pid}`, '--net', ...NAMESPACES];
    const shell = ['bash', '-ec', `cd; ${script}`];
    return run('nsenter', [...enter, ...CONFINED, ...LOGIN, ...shell], { input });
  }

  /** Runs a script that may fail. */
  async attempt(script: string): Promise<Outcome> {
    const printed = await this.sh('set +e; bash -ec "$(cat)" 2>&1; printf "\\n$?"', script);
    const end = printed.lastIndexOf('\n');
    return { status: Number(printed.slice(end)), output: printed.slice(0, end) };
  }

  /** Repeats a script until it succeeds. */
  async until(script: string, timeout = 300_000): Promise<void> {
    const succeeds = () => this.sh(script).then(() => true);
    await waitFor(`${this.name}: ${script}`, succeeds, { timeout, interval: 1000 });
  }

  async write(path: string, content: string | Uint8Array, mode = '644'): Promise<void> {
    await this.sh(`install -D --mode=${mode} /dev/null '${path}'; cat >'${path}'`, content);
  }

  /** Replaces text in a file, and fails if that changes nothing. */
  async edit(path: string, from: string | RegExp, to: string): Promise<void> {
    const before = await this.sh(`cat '${path}'`);
    const after = before.replace(from, to);
    if (after === before) throw new Error(`${path} on ${this.name} has no ${String(from)}.`);
    // In one step, since the kubelet watches its manifests.
    const draft = '/etc/.draft';
    await this.sh(`cp -p '${path}' ${draft}; cat >${draft}; mv ${draft} '${path}'`, after);
  }

  #whileOn() {
    if (!this.#running) throw new Error(`${this.name} is off.`);
    return this.#running;
  }
}

async function programOf(pid: number): Promise<string> {
  return (await readFile(`/proc/${pid}/comm`, 'utf8')).trim();
}
