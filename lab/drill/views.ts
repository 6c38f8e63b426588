import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report } from '../../src/core/diagnosis/report.js';
import type { MachineName } from '../site/network.js';
import type { Site } from '../site/site.js';

/** `all` is what an operator has at hand: the cluster, the node, and the command that failed. */
export const VIEWS = ['all', 'live', 'dump', 'node'] as const;
export type View = (typeof VIEWS)[number];

/** For each view that there is, the arguments of `diagnose`. */
export type Sources = Partial<Record<View, string[]>> & { all: string[] };

const NOT_IN_A_DUMP = [
  'namespaces,leases,csr,pdb,resourcequotas,endpointslices,statefulsets,jobs,apiservices',
  'validatingwebhookconfigurations,mutatingwebhookconfigurations,volumeattachments',
  'clusterroles,clusterrolebindings,roles,rolebindings',
].join(',');

const DUMP = `mkdir dump
  kubectl get --raw=/api/v1/namespaces/default --request-timeout=10s >/dev/null
  timeout 120 kubectl cluster-info dump --all-namespaces --output-directory=dump || true
  kubectl get ${NOT_IN_A_DUMP} --all-namespaces --output=yaml >dump/objects.yaml`;

export async function presentSources(site: Site, nodes: MachineName[]): Promise<Sources> {
  const node = nodes
    .filter((name) => site.machine(name).isOn)
    .flatMap((name) => ['--ssh', `admin@${name}`]);
  const hasCluster = await site.copyKubeconfig();
  const live = hasCluster ? ['--kubeconfig', site.workstation.kubeconfig] : [];
  return {
    all: [...live, ...node],
    live: hasCluster ? live : undefined,
    node: node.length > 0 ? node : undefined,
  };
}

/** Adds a dump, if the API server gives one, and the output of the commands that failed. */
export async function withFiles(site: Site, sources: Sources, failed: string[]): Promise<Sources> {
  const { workstation } = site;
  const outputs = failed.map((_, index) => `output-${index + 1}.txt`);
  for (const [index, name] of outputs.entries()) {
    await writeFile(join(workstation.folder, name), failed[index] ?? '');
  }
  const hasDump = sources.live && (await workstation.run('sh', '-ec', DUMP)).status === 0;
  return { ...sources, all: [...outputs, ...sources.all], dump: hasDump ? ['dump'] : undefined };
}

export async function diagnose(site: Site, args: string[]): Promise<Report | string> {
  const { stdout, stderr } = await site.workstation.run(
    'unstick',
    'diagnose',
    '-o',
    'json',
    ...args,
  );
  return stdout ? (JSON.parse(stdout) as Report) : stderr.trim();
}

/** Leaves what each view read in the folder, to be diagnosed again without the cluster. */
export async function keepEvidence(site: Site, sources: Sources, folder: string): Promise<void> {
  for (const view of ['all', 'live', 'node'] as const) {
    const args = sources[view];
    const snapshot = join(folder, `${view}.snapshot.json.gz`);
    if (args) await site.workstation.run('unstick', 'collect', '-o', snapshot, ...args);
  }
  await site.workstation.run('sh', '-c', 'cp -r dump output-* "$0"', folder);
}
