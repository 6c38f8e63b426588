/** The settings that only a node itself has. */

import type { MachineSettings } from '../../../core/snapshot/facts.js';
import { fieldsAt } from '../../../core/snapshot/fields.js';
import { fromDocument, fromPassedArguments } from './documents.js';
import { fromContainers } from './objects.js';
import { fromCommandLine, type ProgramSettings } from './program-settings.js';

const KUBEADM_FLAGS = 'KUBELET_KUBEADM_ARGS';

/** What the unit would start is what the next kubelet gets. Without a unit, the process tells. */
function ofKubelet(machine: MachineSettings): ProgramSettings[] {
  const { path, args, environment, sources } = machine.service('kubelet');
  const generated = environment[KUBEADM_FLAGS]?.split(/\s+/) ?? [];
  const all = path ? args : (machine.runningArguments('kubelet') ?? []);
  const own = all.filter((word) => !generated.includes(word));
  const place = sources[KUBEADM_FLAGS] ?? KUBEADM_FLAGS;
  return [
    fromCommandLine('kubelet', own, { place: 'the kubelet service', origin: 'other' }),
    fromCommandLine('kubelet', generated, { place, origin: 'kubeadm-flags' }),
  ];
}

function ofStaticPods(machine: MachineSettings): ProgramSettings[] {
  return [...machine.documentsIn('/etc/kubernetes/manifests')].flatMap(([place, pod]) =>
    fromContainers(fieldsAt(pod, 'spec'), { place, origin: 'manifest' }),
  );
}

function ofK3sService(machine: MachineSettings): ProgramSettings[] {
  const { distribution } = machine;
  const words = ['', '-server', '-agent'].flatMap(
    (suffix) => machine.service(`${distribution}${suffix}`).args,
  );
  return fromPassedArguments(words, { place: `the ${distribution} service` });
}

export function fromMachine(machine: MachineSettings) {
  const { node, distribution, documents } = machine;
  const inFiles = [...documents].flatMap(([place, document]) => fromDocument(document, { place }));
  const inCommands =
    distribution === 'kubeadm'
      ? [...ofKubelet(machine), ...ofStaticPods(machine)]
      : ofK3sService(machine);
  return [...inFiles, ...inCommands].map((settings) => ({
    source: settings.place,
    data: { ...settings, place: `${settings.place} on ${node}`, node },
  }));
}
