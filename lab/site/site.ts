import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Workspace } from '../machine/workspace.js';
import { nameDisk, restoreDisk } from './disks.js';
import { joinCommand, mustSucceed } from './kubeadm.js';
import { Machine } from './machine.js';
import { ADDRESSES, API_HOST, type MachineName, type Switch } from './network.js';
import { publishRelease } from './registry.js';
import { debianRoot, kubernetesPrograms, nodePackages, versionOf, type Release } from './system.js';
import { Workstation } from './workstation.js';

/** What a site is made of, before any machine runs. */
export interface Ground {
  workspace: Workspace;
  network: Switch;
  release: Release;
}

export const ALL_IS_UP = `kubectl wait nodes --all --for=condition=Ready --timeout=20s
  kubectl wait pods --all-namespaces --field-selector=status.phase!=Succeeded,status.phase!=Failed \\
    --for=condition=Ready --timeout=20s`;

export async function machineOn(ground: Ground, name: MachineName): Promise<Machine> {
  const { workspace, network, release } = ground;
  const layers = [await nodePackages(release), await debianRoot()];
  return new Machine(name, workspace.path(`disks/${name}`), layers, workspace, network);
}

/** A small data centre: a gateway with DNS and a registry, and machines for a kubeadm cluster. */
export class Site {
  readonly gateway: Machine;
  /** The machine `cp-1`. Its root has kubectl set up, and kubeadm.yaml and the manifests at home. */
  readonly plane: Machine;
  /** The machine `worker-1`. */
  readonly worker: Machine;
  readonly workstation: Workstation;
  readonly workspace: Workspace;
  readonly #machines: Map<MachineName, Machine>;

  constructor(
    private readonly ground: Ground,
    /** The folder of stored disks and keys. */
    private readonly store: string,
    [gateway, plane, worker]: [Machine, Machine, Machine],
    programs: string,
  ) {
    this.workspace = ground.workspace;
    this.gateway = gateway;
    this.plane = plane;
    this.worker = worker;
    this.#machines = new Map([gateway, plane, worker].map((each) => [each.name, each]));
    this.workstation = new Workstation(ground.workspace, gateway, programs, join(store, 'ssh-key'));
  }

  machine(name: MachineName): Machine {
    const machine = this.#machines.get(name);
    if (!machine) throw new Error(`The site has no ${name}: add it first.`);
    return machine;
  }

  /** All but the gateway. */
  get nodes(): Machine[] {
    return [...this.#machines.values()].filter((machine) => machine !== this.gateway);
  }

  /** Boots a machine that has containerd, kubeadm and the kubelet, and has joined nothing. */
  async addMachine(name: MachineName, { userData }: { userData?: string } = {}): Promise<Machine> {
    const machine = await machineOn(this.ground, name);
    this.#machines.set(name, machine);
    await restoreDisk(join(this.store, 'spare'), machine.disk);
    await nameDisk(machine, userData);
    await machine.powerOn();
    return machine;
  }

  /** A new machine that has joined, and is Ready. */
  async addNode(name: MachineName, role?: 'control-plane'): Promise<Machine> {
    const machine = await this.addMachine(name);
    mustSucceed(await machine.attempt(await this.joinCommand(role)));
    await this.plane.until(`kubectl wait node/${name} --for=condition=Ready --timeout=20s`);
    return machine;
  }

  joinCommand(role?: 'control-plane'): Promise<string> {
    return joinCommand(this.plane, role);
  }

  /** Runs kubectl as the administrator. The arguments are read by a shell. */
  kubectl(args: string, input?: string): Promise<string> {
    return this.plane.sh(`kubectl ${args}`, input);
  }

  async apply(...items: object[]): Promise<void> {
    await this.kubectl('apply -f -', JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  }

  /** Waits until every node and every pod is Ready. */
  allIsUp(): Promise<void> {
    return this.plane.until(ALL_IS_UP);
  }

  /** Starts haproxy on the gateway, and points the API server's name at it. */
  async useBalancer(): Promise<void> {
    await this.gateway.sh('systemctl enable --now haproxy');
    const record = (address: string) => `${address} ${API_HOST}`;
    const [from, to] = [record(ADDRESSES['cp-1']), record(ADDRESSES.gateway)];
    await this.gateway.edit('/etc/coredns/hosts', from, to);
    await this.plane.until(`getent hosts ${API_HOST} | grep -w ${ADDRESSES.gateway}`);
  }

  /** Puts a release's images into the registry, and gives its version. */
  async publish(release: Release): Promise<string> {
    await publishRelease(this.gateway, release);
    return versionOf(release);
  }

  /** Replaces a program, as the package manager would. No service is restarted. */
  async install(machine: Machine, program: 'kubeadm' | 'kubelet', release: Release): Promise<void> {
    const content = await readFile(join(await kubernetesPrograms(release), program));
    await machine.write(`/usr/bin/${program}`, content, '755');
  }

  /** Gives the workstation the administrator's kubeconfig, if there is one. */
  async copyKubeconfig(): Promise<boolean> {
    if (this.plane.isOn) {
      const { status, output } = await this.plane.attempt('cat /etc/kubernetes/admin.conf');
      if (status === 0) await writeFile(this.workstation.kubeconfig, output);
    }
    return existsSync(this.workstation.kubeconfig);
  }

  stop(): Promise<void> {
    return this.workspace.close();
  }
}
