import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFolder } from '../programs/cache.js';
import { unpackedPackages } from '../programs/debian.js';
import { condaPrograms } from '../programs/tools.js';
import { run } from '../run.js';

/** The first Debian whose etcd answers the probes that kubeadm writes. */
const SUITE = 'trixie';

const PACKAGES = [
  ['systemd', 'systemd-sysv', 'dbus', 'procps', 'kmod', 'util-linux', 'mount', 'e2fsprogs'],
  ['containerd', 'runc', 'containernetworking-plugins', 'etcd-server', 'etcd-client'],
  ['iproute2', 'iptables', 'nftables', 'conntrack', 'ethtool', 'iputils-ping', 'netcat-openbsd'],
  ['openssh-server', 'sudo', 'cloud-init', 'curl', 'ca-certificates', 'openssl', 'jq'],
  ['docker-registry', 'haproxy', 'squid'],
].flat();

/** Each machine gets its own identity, and starts only what its role needs. */
const FINISH = `cd "$1"
  chroot . systemctl disable etcd haproxy squid docker-registry containerd ssh.socket
  rm -f etc/ssh/ssh_host_* etc/machine-id etc/resolv.conf var/lib/dbus/machine-id`;

const RELEASES = { '1.33': 'kubernetes-1.33', '1.34': 'env' } as const;

/** A minor version of Kubernetes that the lab has. */
export type Release = keyof typeof RELEASES;

/** The root of a minimal Debian, which every machine shares. It has no Node.js. */
export function debianRoot(): Promise<string> {
  return cachedFolder(`debian-${SUITE}`, async (folder) => {
    const tools = await unpackedPackages('mmdebstrap', ['mmdebstrap', 'debian-archive-keyring']);
    const command = [
      ['--mount', '--pid', '--fork', '--mount-proc', join(tools, 'usr/bin/mmdebstrap')],
      ['--quiet', '--mode=root', '--variant=minbase', `--include=${PACKAGES.join(',')}`],
      `--keyring=${join(tools, 'usr/share/keyrings/debian-archive-keyring.gpg')}`,
      ['--dpkgopt=force-unsafe-io', `--customize-hook=${FINISH}`, SUITE, folder],
    ];
    await run('unshare', command.flat());
  });
}

export function kubernetesPrograms(release: Release): Promise<string> {
  return condaPrograms(RELEASES[release]);
}

/** Such as "v1.34.3". */
export async function versionOf(release: Release): Promise<string> {
  const kubeadm = join(await kubernetesPrograms(release), 'kubeadm');
  return (await run(kubeadm, ['version', '--output=short'])).trim();
}

/** What the packages kubelet, kubeadm and kubectl put on a machine, to lay over Debian's root. */
export function nodePackages(release: Release): Promise<string> {
  return cachedFolder(`node-packages-${release}`, async (folder) => {
    const programs = await kubernetesPrograms(release);
    await mkdir(join(folder, 'usr/bin'), { recursive: true });
    for (const name of ['kubelet', 'kubeadm', 'kubectl']) {
      await copyFile(join(programs, name), join(folder, 'usr/bin', name));
    }
  });
}
