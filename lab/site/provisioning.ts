import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeLeaf, type KeyPair } from '../certificates.js';
import { condaPrograms } from '../programs/tools.js';
import type { Machine } from './machine.js';
import { ADDRESSES, API_HOST, DOMAIN, REGISTRY } from './network.js';

/** What the machines of one site share. */
export interface SiteKeys {
  /** The company's root, which has signed the registry's certificate. */
  ca: KeyPair;
  sshPublicKey: string;
}

/** Units that would only wait, or act on the shared kernel. */
const MASKED =
  'systemd-modules-load systemd-binfmt console-getty getty@ apt-daily.timer fstrim.timer';

/** `admin` may use sudo, and `guest` may not. */
const ADD_USERS = `key=$(cat)
  for user in admin guest; do useradd --create-home --shell /bin/bash $user; done
  echo 'admin ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/admin
  for home in /root /home/admin /home/guest; do
    mkdir -p $home/.ssh
    echo "$key" >$home/.ssh/authorized_keys
  done`;

/** What an image's builder does to a machine that has booted for the first time. */
export async function provision(machine: Machine, keys: SiteKeys): Promise<void> {
  await machine.write('/usr/local/share/ca-certificates/company.crt', keys.ca.cert);
  await machine.sh(ADD_USERS, keys.sshPublicKey);
  await machine.sh(`update-ca-certificates; systemctl mask ${MASKED}; systemctl reset-failed`);
  if (machine.name === 'gateway') return provisionGateway(machine, keys);
  await machine.sh(`mkdir -p /opt/cni /etc/kubernetes/manifests
    cp -r /usr/lib/cni /opt/cni/bin
    systemctl enable --now containerd
    systemctl enable kubelet`);
}

async function provisionGateway(gateway: Machine, { ca }: SiteKeys): Promise<void> {
  const registry = await makeLeaf({ commonName: REGISTRY, names: [REGISTRY] }, ca);
  await gateway.write('/etc/docker/registry/tls.crt', registry.cert);
  await gateway.write('/etc/docker/registry/tls.key', registry.key);

  const records = [
    ...Object.entries(ADDRESSES).map(([name, address]) => `${address} ${name} ${name}.${DOMAIN}`),
    `${ADDRESSES.gateway} ${REGISTRY} proxy.${DOMAIN}`,
    `${ADDRESSES['cp-1']} ${API_HOST}`,
  ];
  await gateway.write('/etc/coredns/hosts', `${records.join('\n')}\n`);
  const coredns = await readFile(join(await condaPrograms('coredns'), 'coredns'));
  await gateway.write('/usr/local/bin/coredns', coredns, '755');
  await gateway.sh('systemctl enable --now coredns docker-registry');
}
