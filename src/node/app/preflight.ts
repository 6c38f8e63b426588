import { diagnoseSnapshot } from '../../core/diagnosis/engine.js';
import { Knowledge } from '../../core/diagnosis/knowledge.js';
import type { Report } from '../../core/diagnosis/report.js';
import { LOG_ENDING } from '../../core/snapshot/facts/log-ending.js';
import { TYPED_COMMANDS } from '../../core/snapshot/facts/typed-commands.js';
import type { ClusterSnapshot } from '../../core/snapshot/snapshot.js';
import { UnstickError } from '../../core/support/errors.js';
import { readInputs, type Input, type ReadOptions } from '../sources/read-inputs.js';
import { BUILT_IN, type KnowledgeOption } from './knowledge.js';
import type { PresentationOptions } from './library-options.js';
import type { MachineOptions } from './preflight/measurements.js';
import { refuseTabs, refuseTerraformSource } from './preflight/refusals.js';
import { withUnjudgedAsGap } from './preflight/unjudged.js';
import { presenter } from './presentation.js';

type PreflightOptions = ReadOptions & MachineOptions & PresentationOptions & KnowledgeOption;

/** What is not yet applied is judged by today's date. Lines of text are not judged at all. */
function asPlan(cluster: ClusterSnapshot, knowledge: Knowledge): ClusterSnapshot {
  return withUnjudgedAsGap({ ...cluster, input: 'plan', now: Date.now(), logLines: 0 }, knowledge);
}

/** Any text has last lines, and may have commands. They must not make a file look judged. */
function withoutFactsOfText(cluster: ClusterSnapshot): ClusterSnapshot {
  const ofLogs: string[] = [LOG_ENDING.type, TYPED_COMMANDS.type];
  return { ...cluster, facts: cluster.facts.filter(({ type }) => !ofLogs.includes(type)) };
}

/** Judges what is about to be applied, with the checks that declare `judges` for it. */
export async function preflight(
  inputs: readonly Input[],
  options: PreflightOptions = {},
): Promise<Report> {
  const { host, server, ca, knowledge = BUILT_IN } = options;
  const hasMachine = host !== undefined || !!options.ssh?.length;
  if (inputs.length === 0 && !hasMachine) {
    throw new UnstickError('There is nothing to judge: give the files to apply, --host or --ssh.');
  }
  if (ca !== undefined && server === undefined) {
    throw new UnstickError('--ca is the CA of a server: name that with --server.');
  }
  if (ca !== undefined && !hasMachine) {
    throw new UnstickError('--ca is the CA that a machine will trust: add --host or --ssh.');
  }
  const present = presenter(options, knowledge);
  for (const input of inputs) await refuseTerraformSource(input);
  for (const input of inputs) await refuseTabs(input);
  const saved = await readInputs(inputs, knowledge.vocabulary, options);
  const clusters = saved.clusters.map(withoutFactsOfText);
  const [files] = clusters;
  // A handshake alone must not make files in which nothing was recognised look judged.
  if (server !== undefined && files && files.objects.length + files.facts.length > 0) {
    const { withServer } = await import('./preflight/measurements.js');
    clusters[0] = await withServer(files, server, options.timeout);
  }
  if (hasMachine) {
    const { measureMachines } = await import('./preflight/measurements.js');
    clusters.push(...(await measureMachines(options, inputs.length > 0, knowledge.vocabulary)));
  }
  const snapshot = { clusters: clusters.map((cluster) => asPlan(cluster, knowledge)) };
  return present(diagnoseSnapshot(snapshot, knowledge), snapshot);
}
