import type { Machine } from '../../site/machine.js';
import type { MachineName } from '../../site/network.js';
import type { Site } from '../../site/site.js';

/** A machine that has finished booting, so that kubeadm finds its runtime. */
export async function newMachine(site: Site, name: MachineName): Promise<Machine> {
  const machine = await site.addMachine(name);
  await machine.until('systemctl is-active --quiet containerd');
  return machine;
}
