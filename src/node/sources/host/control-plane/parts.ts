import {
  PARTS,
  USUAL_FOLDER,
  type Part,
  type PartOnNode,
} from '../../../../core/snapshot/facts/control-plane.js';
import { KIB } from '../../../../core/support/sizes.js';
import { timeOn } from '../access/access.js';
import type { HostFiles } from '../files.js';
import type { Host } from '../host.js';
import { lastSetting } from '../setup/installation.js';
import { flagOf } from '../setup/service.js';
import { manifestOf, manifestsIn, parkedManifest } from './manifests.js';

/** What kubeadm leaves only on a machine that runs the part. */
const TRACES: Record<Part, string[]> = {
  etcd: ['/etc/kubernetes/pki/etcd/peer.crt', '/var/lib/etcd/member'],
  'kube-apiserver': ['/etc/kubernetes/pki/apiserver.crt', '/etc/kubernetes/scheduler.conf'],
  'kube-controller-manager': ['/etc/kubernetes/controller-manager.conf'],
  'kube-scheduler': ['/etc/kubernetes/scheduler.conf'],
};
const ETCD_FLAGS: Partial<Record<Part, string>> = {
  etcd: 'listen-client-urls',
  'kube-apiserver': 'etcd-servers',
};
/** The kernel cuts a program's name here. */
const NAME_LENGTH = 15;
const LOG_ENDING = 32 * KIB;
const STAMP = /^\d{4}-\S{15,35}(?= std)/gm;

function programNames(files: HostFiles): Set<string | undefined> {
  const paths = files.list('/proc', /^\d+$/).map((folder) => `${folder}/comm`);
  return new Set(paths.map((path) => files.attempt(path, (each) => each.firstLine(path))?.trim()));
}

function manifestFolder({ installation, processes }: Host): string | undefined {
  if (installation?.distribution === 'rke2')
    return installation.dataFolder.replace(/server\/db$/, 'agent/pod-manifests');
  const args = processes?.find(({ program }) => program === 'kubelet')?.args ?? [];
  const inFile = installation && lastSetting(installation.settings, 'staticPodPath')?.value;
  return (flagOf(args, 'pod-manifest-path') ?? inFile)?.replace(/\/$/, '');
}

function lastStampIn(text = ''): number {
  return Date.parse(text.match(STAMP)?.at(-1) ?? '');
}

/** A changed manifest makes a new pod, and the logs of the old one stay for a while. */
function newestRun(files: HostFiles, part: Part, now: number) {
  const [newest] = files
    .list('/var/log/pods', new RegExp(`^kube-system_${part}-`))
    .flatMap((pod) => files.list(`${pod}/${part}`, /^\d+\.log$/))
    .map((path) => ({
      restarts: Number(/(\d+)\.log$/.exec(path)?.[1]),
      startedAgo: now - lastStampIn(files.attempt(path, (each) => each.firstLine(path))),
      wroteAgo: now - lastStampIn(files.tail(path, LOG_ENDING)?.content.toString()),
    }))
    .filter(({ startedAgo, wroteAgo }) => !Number.isNaN(startedAgo + wroteAgo))
    .sort((a, b) => a.startedAgo - b.startedAgo);
  return newest;
}

function etcdUrls(part: Part, args: string[]): string[] | undefined {
  const flag = ETCD_FLAGS[part];
  const urls = flag && flagOf(args, flag)?.split(',');
  if (!urls || !urls.every((url) => /^https?:/.test(url) && URL.canParse(url))) return undefined;
  return urls.map((url) => new URL(url).origin);
}

function partsOf(host: Host): { source: string; data: PartOnNode }[] {
  const { files, setup } = host;
  const folder = manifestFolder(host);
  const manifests = folder ? manifestsIn(files, folder) : [];
  const running = programNames(files);
  const isKubeadm = setup.kubelet !== undefined && !files.wasRefused;
  return PARTS.flatMap((part): { source: string; data: PartOnNode }[] => {
    const common = { node: setup.name, part, isRunning: running.has(part.slice(0, NAME_LENGTH)) };
    const found = manifestOf(part, manifests);
    if (found) {
      const { path, problem, args } = found;
      const data = { ...common, folder, problem, etcdUrls: etcdUrls(part, args) };
      const run = newestRun(files, part, timeOn(files.access));
      return [
        { source: path, data: { ...data, ...run, manifest: problem ? 'unparsable' : 'sound' } },
      ];
    }
    const unit = `/etc/systemd/system/${part}.service`;
    if (files.text(unit)) return [{ source: unit, data: { ...common, manifest: 'service' } }];
    if (!isKubeadm || !TRACES[part].every((path) => files.exists(path))) return [];
    const elsewhere = parkedManifest(files, part);
    const data = { ...common, manifest: 'missing', folder, elsewhere } as const;
    return [{ source: folder ?? USUAL_FOLDER, data }];
  });
}

/** The parts of the control plane that a running machine is set up for. K3s has them built in. */
export async function readParts(host: Host) {
  const { files, processes, setup } = host;
  if (!processes || setup.stage !== 'joined' || setup.distribution === 'k3s') return [];
  return files.settled(() => partsOf(host));
}
