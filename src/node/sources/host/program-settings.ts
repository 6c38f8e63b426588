import {
  fromDocument,
  fromPassedArguments,
} from '../../../analyzers/upgrade/settings/documents.js';
import { PROGRAM_SETTINGS } from '../../../analyzers/upgrade/settings/fact.js';
import { fromContainers } from '../../../analyzers/upgrade/settings/objects.js';
import {
  fromCommandLine,
  type ProgramSettings,
} from '../../../analyzers/upgrade/settings/program-settings.js';
import { fieldsAt } from '../../../core/snapshot/fields.js';
import type { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import type { Host } from './host.js';
import { readService } from './setup/service.js';

const KUBEADM_FLAGS = 'KUBELET_KUBEADM_ARGS';

/** What the unit would start is what the next kubelet gets. Without a unit, the process tells. */
function ofKubelet({ files, processes }: Host): ProgramSettings[] {
  const { path, args, environment, sources } = readService(files, 'kubelet');
  const running = processes?.find(({ program }) => program === 'kubelet')?.args ?? [];
  const generated = environment[KUBEADM_FLAGS]?.split(/\s+/) ?? [];
  const own = (path ? args : running).filter((word) => !generated.includes(word));
  const place = sources[KUBEADM_FLAGS] ?? KUBEADM_FLAGS;
  return [
    fromCommandLine('kubelet', own, { place: 'the kubelet service', origin: 'other' }),
    fromCommandLine('kubelet', generated, { place, origin: 'kubeadm-flags' }),
  ];
}

function ofStaticPods({ files }: Host): ProgramSettings[] {
  return files
    .list('/etc/kubernetes/manifests', /\.ya?ml$/)
    .flatMap((place) =>
      fromContainers(fieldsAt(files.settings(place), 'spec'), { place, origin: 'manifest' }),
    );
}

function ofK3sService({ files, setup: { distribution } }: Host): ProgramSettings[] {
  const words = ['', '-server', '-agent'].flatMap(
    (suffix) => readService(files, `${distribution}${suffix}`).args,
  );
  return fromPassedArguments(words, { place: `the ${distribution} service` });
}

/** Only for the commands that judge an upgrade, or collect for one. */
export async function recordProgramSettings(host: Host, cluster: ClusterRecorder): Promise<void> {
  const { files, installation, setup } = host;
  if (!installation || !cluster.vocabulary.facts.includes(PROGRAM_SETTINGS)) return;
  const inFiles = [...installation.settings].flatMap(([place, document]) =>
    fromDocument(document, { place }),
  );
  const inCommands = await files.settled(() =>
    setup.distribution === 'kubeadm'
      ? [...ofKubelet(host), ...ofStaticPods(host)]
      : ofK3sService(host),
  );
  for (const settings of [...inFiles, ...inCommands]) {
    const place = `${settings.place} on ${setup.name}`;
    cluster.addFact(PROGRAM_SETTINGS, settings.place, { ...settings, place, node: setup.name });
  }
}
