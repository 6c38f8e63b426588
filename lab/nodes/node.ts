import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeCa } from '../certificates.js';
import { randomBootstrapToken } from '../cluster/bootstrap.js';
import type { ControlPlane } from '../cluster/control-plane.js';
import { kubeconfig } from '../cluster/kubeconfig.js';
import { processEntry, undo } from '../machine/ledger.js';
import { containerRuntime } from '../programs/container-runtime.js';
import { tool } from '../programs/tools.js';
import { run } from '../run.js';
import { createCgroups, ENTER_CGROUPS } from './cgroups.js';
import {
  cniConfiguration,
  containerdConfiguration,
  kubeletConfiguration,
} from './configuration.js';
import { createNodeNetwork } from './network.js';

export interface NodeOptions {
  kubeletFlags?: string[];
  /** Fields that replace those of the lab's KubeletConfiguration. */
  kubeletConfig?: object;
  /** Keeps the node from joining. */
  fault?: 'bad-token' | 'wrong-ca';
  /** Whether to wait until the node is Ready. True unless it has a fault. */
  waitForReady?: boolean;
}

export interface LabNode {
  name: string;
  address: string;
  /** Holds bootstrap.kubeconfig, kubelet.json, and the node's var/lib and var/log. */
  folder: string;
  kubeletLog(): string;
  /** Runs a command in the node's namespaces. */
  run(...command: string[]): Promise<string>;
  restartKubelet(): Promise<unknown>;
  /** Ends containerd for good. */
  stopRuntime(): Promise<unknown>;
  /** Ends the kubelet and every pod at once, as a power cut would. */
  stop(): Promise<unknown>;
}

interface NodeIdentity {
  name: string;
  index: number;
  token: string;
}

const NAMESPACES = ['--mount', '--pid', '--uts', '--ipc', '--cgroup'];

/** Starts containerd and a kubelet in namespaces of their own. */
export async function startNode(
  plane: ControlPlane,
  { name, index, token }: NodeIdentity,
  options: NodeOptions,
): Promise<LabNode> {
  const { workspace } = plane;
  const runtime = await containerRuntime();
  const network = await createNodeNetwork(plane, index);
  const folder = workspace.path(`nodes/${name}`);
  const write = (file: string, content: string | object) =>
    workspace.write(`nodes/${name}/${file}`, content);
  write('containerd.toml', containerdConfiguration(runtime, folder));
  write('cni/lab.conflist', cniConfiguration(plane, network));
  const config = write('kubelet.json', {
    ...kubeletConfiguration(plane),
    ...options.kubeletConfig,
  });
  const bootstrap = write('bootstrap.kubeconfig', await bootstrapKubeconfig(plane, token, options));

  const PATH = `${runtime}/usr/bin:${runtime}/usr/sbin:${process.env.PATH}`;
  const CGROUPS = createCgroups(workspace, network.namespace).join(' ');
  const command = [
    ['ip', 'netns', 'exec', network.namespace],
    ['unshare', ...NAMESPACES, '--fork', '--kill-child', '--mount-proc'],
    ['bash', join(import.meta.dirname, 'init.sh'), folder, name],
    [await tool('kubelet'), `--config=${config}`, `--bootstrap-kubeconfig=${bootstrap}`],
    ['--kubeconfig=/var/lib/kubelet/kubeconfig', `--node-ip=${network.address}`, '--v=2'],
    options.kubeletFlags ?? [],
  ].flat();
  const unshare = workspace.start(name, 'sh', ['-ec', ENTER_CGROUPS, name, ...command], {
    PATH,
    CGROUPS,
  });
  const logPath = join(folder, 'var/log/kubelet.log');
  await unshare.until(async () => existsSync(logPath));

  const initPid = Number(await run('pgrep', ['--parent', String(unshare.pid)]));
  const init = processEntry(initPid);
  workspace.record(init);
  const inside = (...args: string[]) =>
    run('nsenter', [`--target=${initPid}`, '--net', ...NAMESPACES, ...args], { env: { PATH } });
  return {
    name,
    address: network.address,
    folder,
    kubeletLog: () => readFileSync(logPath, 'utf8'),
    run: inside,
    restartKubelet: () => inside('sh', '-c', 'kill "$(cat /run/kubelet.pid)"'),
    stopRuntime: () => inside('sh', '-c', 'kill "$(cat /run/containerd.pid)"'),
    stop: () => undo(init),
  };
}

async function bootstrapKubeconfig(plane: ControlPlane, token: string, { fault }: NodeOptions) {
  const ca = fault === 'wrong-ca' ? await makeCa({ commonName: 'another-ca' }) : plane.ca;
  return kubeconfig(`https://${plane.range.gateway}`, ca.cert, {
    token: fault === 'bad-token' ? randomBootstrapToken() : token,
  });
}
