import type { MachineSettings } from '../../../core/snapshot/facts.js';
import type { ClusterRecorder } from '../../../core/sources/recording/cluster-recorder.js';
import type { Host } from './host.js';
import { settingsOf } from './setup/installation.js';
import { readService } from './setup/service.js';

/** Records the facts that checks derive from how the node's programs are set up. */
export async function recordProgramSettings(host: Host, cluster: ClusterRecorder): Promise<void> {
  const { files, processes, installation, setup } = host;
  if (!installation) return;
  const machine: MachineSettings = {
    node: setup.name,
    distribution: setup.distribution,
    documents: installation.settings,
    documentsIn: (folder) => settingsOf(files, files.list(folder, /\.ya?ml$/)),
    service: (unit) => readService(files, unit),
    runningArguments: (name) => processes?.find(({ program }) => program === name)?.args,
  };
  for (const fact of cluster.vocabulary.facts.filter((each) => 'foundOnMachine' in each)) {
    const found = await files.settled(() => fact.foundOnMachine?.(machine) ?? []);
    for (const { source, data } of found) cluster.addFact(fact, source, data);
  }
}
