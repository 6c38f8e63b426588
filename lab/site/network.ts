import { randomBytes } from 'node:crypto';
import { undo } from '../machine/ledger.js';
import type { Workspace } from '../machine/workspace.js';
import { run } from '../run.js';

/** No part of a site touches this machine's network, so every site has the same addresses. */
export const ADDRESSES = {
  gateway: '192.168.77.1',
  'cp-1': '192.168.77.11',
  'cp-2': '192.168.77.12',
  'cp-3': '192.168.77.13',
  'worker-1': '192.168.77.21',
  'worker-2': '192.168.77.22',
  'worker-3': '192.168.77.23',
};

export type MachineName = keyof typeof ADDRESSES;

export const DOMAIN = 'lab.test';
export const API_HOST = `api.${DOMAIN}`;
export const REGISTRY = `registry.${DOMAIN}`;

export interface Port {
  namespace: string;
  unplug(): Promise<unknown>;
}

const ip = (command: string) => run('ip', command.split(' '));

async function addNamespace(workspace: Workspace): Promise<string> {
  const name = `unstick-${randomBytes(3).toString('hex')}`;
  await ip(`netns add ${name}`);
  workspace.record({ kind: 'netns', name });
  return name;
}

/** A bridge in a namespace of its own. Nothing leads out of it. */
export class Switch {
  private constructor(
    private readonly workspace: Workspace,
    private readonly namespace: string,
  ) {}

  static async create(workspace: Workspace): Promise<Switch> {
    const namespace = await addNamespace(workspace);
    await ip(`-n ${namespace} link add lan up type bridge`);
    return new Switch(workspace, namespace);
  }

  /** A new network for a machine that boots. Its default route ends at the gateway. */
  async plugIn(machine: MachineName): Promise<Port> {
    const address = ADDRESSES[machine];
    const hardware = `02:00:00:00:00:${address.split('.').at(-1)}`;
    const namespace = await addNamespace(this.workspace);
    const peer = `eth0 address ${hardware} netns ${namespace}`;
    await ip(`-n ${this.namespace} link add ${machine} master lan up type veth peer name ${peer}`);
    await ip(`-n ${namespace} addr add ${address}/24 dev eth0`);
    await ip(`-n ${namespace} link set eth0 up`);
    await ip(`-n ${namespace} link set lo up`);
    if (machine !== 'gateway')
      await ip(`-n ${namespace} route add default via ${ADDRESSES.gateway}`);
    const unplug = async () => {
      await ip(`-n ${this.namespace} link del ${machine}`);
      await undo({ kind: 'netns', name: namespace });
    };
    return { namespace, unplug };
  }
}
