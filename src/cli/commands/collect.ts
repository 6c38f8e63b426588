import { InvalidArgumentError } from 'commander';
import { Knowledge } from '../../core/diagnosis/knowledge.js';
import type { ClusterSnapshot, Snapshot } from '../../core/snapshot/snapshot.js';
import { serialiseSnapshot } from '../../core/sources/collected/format.js';
import { formatTime } from '../../core/support/time.js';
import { counted, shellWord } from '../../core/support/wording.js';
import { EXIT, examplesHelp, type CommandRegistration } from '../command.js';
import { addClusterOptions, liveOptionsBeside, type ClusterFlags } from '../options/cluster.js';
import { causesOption } from '../options/common.js';
import { addHostOptions, machinesOf, type HostFlags } from '../options/host.js';
import { withProgress } from '../progress.js';
import { say } from '../stdout-terminal.js';

interface Flags extends ClusterFlags, HostFlags {
  output?: string;
  anonymize?: boolean;
  causes?: string[];
}

const EXAMPLES = [
  'unstick collect --context prod',
  'unstick collect --context prod --ssh ubuntu@192.0.2.11',
  'unstick collect must-gather.tar.xz --anonymize -o snapshot.json.gz',
];

/** What `-o` takes in the other commands, and in kubectl. */
const FORMAT =
  /^=?(?:(?:text|json|k?ya?ml|md|markdown|html|sarif|junit|wide|name)$|(?:jsonpath|go-template|custom-columns)[\w-]*=)/i;

function parseOutput(text: string): string {
  if (!FORMAT.test(text)) return text;
  throw new InvalidArgumentError(
    'Here it names a file, not a format: give -o snapshot.json, or -o - to print the JSON.',
  );
}

function defaultName(): string {
  return `unstick-${formatTime(Date.now()).replaceAll(/[-:]/g, '')}.json.gz`;
}

function summaryOf({ name, objects, logLines, gaps }: ClusterSnapshot): string {
  const read = `${counted(objects.length, 'object')} and ${counted(logLines, 'log line')}`;
  return `${name}: read ${read}, with ${counted(gaps.length, 'gap')}.`;
}

async function anonymized(original: Snapshot, knowledge: Knowledge): Promise<Snapshot> {
  const { anonymizedSnapshot } = await import('../../node/app/presentation/anonymize.js');
  const { snapshot, losses } = anonymizedSnapshot(original, knowledge);
  for (const { what, reason } of losses) say(`The snapshot lacks ${what}, as ${reason}.`);
  return snapshot;
}

export const collectCommand: CommandRegistration = (program, finish) => {
  addClusterOptions(addHostOptions(program.command('collect')))
    .description('save a redacted snapshot that diagnose reads anywhere')
    .argument('[input...]', 'files, folders, archives, or - (default: the current cluster)')
    .option(
      '-o, --output <file>',
      'the file to write, or - (default: unstick-TIME.json.gz)',
      parseOutput,
    )
    .option('--anonymize', 'replace host names and addresses, and remove certificates')
    .addOption(causesOption())
    .addHelpText('after', examplesHelp(EXAMPLES))
    .action(async (inputs: string[], { output = defaultName(), ...flags }: Flags) => {
      const { gather } = await import('../../node/app/gather.js');
      const { snapshotSaver } = await import('../../node/app/collect.js');
      const { knowledgeFor } = await import('../../node/app/knowledge.js');
      const { UPGRADE_COLLECTION } = await import('../../analyzers/upgrade/collection.js');
      const knowledge = (await knowledgeFor(flags)).including(UPGRADE_COLLECTION);
      const save = output === '-' ? undefined : await snapshotSaver(output, inputs);
      const live = liveOptionsBeside(inputs, flags);
      const gathered = await withProgress((onProgress) =>
        gather(inputs, { live, ...machinesOf(flags), knowledge, onProgress }),
      );
      const snapshot = flags.anonymize ? await anonymized(gathered, knowledge) : gathered;

      if (save) await save(snapshot);
      else process.stdout.write(serialiseSnapshot(snapshot));
      for (const cluster of snapshot.clusters) say(summaryOf(cluster));
      for (const { what, reason, remedy, hidesNode } of snapshot.clusters.flatMap(
        ({ gaps }) => gaps,
      ))
        if (hidesNode) say(`Cannot read ${what}, as ${reason}. ${remedy}`);
      const words = [output, ...(flags.causes ?? []).flatMap((folder) => ['--causes', folder])];
      if (save) say(`Saved. Read it with: unstick diagnose ${words.map(shellWord).join(' ')}`);
      const readAnything = snapshot.clusters.some(
        ({ objects, logLines, facts }) => objects.length + logLines + facts.length > 0,
      );
      finish(readAnything ? EXIT.ok : EXIT.couldNotRun);
    });
};
