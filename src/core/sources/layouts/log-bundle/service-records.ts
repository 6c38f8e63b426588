/** What each of the bootstrap machine's services records as it starts and ends a stage. */
import { parseLogLine } from '../../../signals/log-line.js';
import { isFields, parseJson, textAt, timeAt, type Fields } from '../../../snapshot/fields.js';
import { ClusterRecorder } from '../../recording/cluster-recorder.js';
import type { Bundle } from '../bundle.js';

export const RECORDS_NOTE = 'records ';

export interface ServiceRecords {
  service: string;
  label: string;
  entries: Fields[];
  /** The line in the file at which each entry starts. */
  lines: number[];
}

export function serviceRecordsOf({ notes, cluster }: Bundle): ServiceRecords[] {
  return [...notes]
    .filter(([name, { text }]) => name.startsWith(RECORDS_NOTE) && text.trim() !== '')
    .flatMap(([name, { text, label }]) => {
      const entries = parseJson(text);
      if (!Array.isArray(entries)) {
        cluster.addGap({ what: label, reason: 'it is no list in JSON', isDamage: true });
        return [];
      }
      const lines = text
        .split('\n')
        .flatMap((line, index) => (line.trim() === '{' ? index + 1 : []));
      const service = name.slice(RECORDS_NOTE.length);
      return [{ service, label, entries: entries.filter(isFields), lines }];
    });
}

export function hasSucceeded({ entries }: ServiceRecords): boolean {
  const last = entries.findLast(
    ({ phase }) => phase === 'service start' || phase === 'service end',
  );
  return last?.result === 'success';
}

/** The last failure, unless its stage has since been passed. A stage says more than the exit after it. */
function lastFailure({ entries }: ServiceRecords): Fields | undefined {
  const index = entries.findLastIndex(({ result }) => result === 'failure');
  const before = entries[index - 1];
  const failure = before?.result === 'failure' && !entries[index]?.stage ? before : entries[index];
  const isPassed = entries
    .slice(index)
    .some(({ stage, result }) => stage === failure?.stage && result === 'success');
  return isPassed ? undefined : failure;
}

/** A failure's record quotes the last lines of the journal, and so stands in for one that is missing. */
export function addInPlaceOfJournal(records: ServiceRecords, folder: string, bundle: Bundle): void {
  const { service, label, entries, lines } = records;
  const hasJournal = bundle.machineLogs.some(
    (log) => log.folder === folder && log.origin.program === service && log.hasEntries,
  );
  const failure = hasJournal || hasSucceeded(records) ? undefined : lastFailure(records);
  if (!failure) return;

  const cluster = new ClusterRecorder(bundle.cluster.identity, bundle.cluster.vocabulary);
  const origin = { program: service };
  const log = cluster.openLog({ file: label, setting: 'log', origin });
  const line = lines[entries.indexOf(failure)] ?? 1;
  const time = timeAt(failure, 'timestamp');
  for (const quoted of textAt(failure, 'errorMessage')?.split('\n') ?? []) {
    log.add({ ...parseLogLine(quoted), time, timeLacks: undefined }, line);
  }
  const stage = textAt(failure, 'stage') ?? 'its script';
  log.add({ text: `${service}.service: ${stage} failed`, level: 'error', time }, line);
  log.close();
  bundle.machineLogs.push({ folder, sort: 'copy', origin, cluster, hasEntries: false });
}
