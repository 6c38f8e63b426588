/** Talos's own resources, and its services' states. Only the fields named here leave those files. */
import { parseLogLine } from '../../../signals/log-line.js';
import type { MachineReadiness } from '../../../snapshot/facts/machine-readiness.js';
import { booleanAt, listAt, textAt, timeAt } from '../../../snapshot/fields.js';
import { redactText } from '../../../snapshot/redaction.js';
import { ClusterRecorder } from '../../recording/cluster-recorder.js';
import { readDocuments } from '../../text/read-documents.js';
import type { Bundle, Note } from '../bundle.js';

const SERVICE = /^ID +(\S+)/m;
/** The newest comes first. */
const LATEST_EVENT = /^EVENTS +\[(\w+)\]: (.*) \([\w.]+ ago\)\s*$/;
const IS_WELL = /^STATE +(?:Finished|Skipped)\b|^HEALTH +OK\b/m;

export function noteName(folder: string, file: string): string {
  return `${folder}/${file}`;
}

export function resourceIn({ notes, cluster }: Bundle, folder: string, type: string) {
  const note = notes.get(noteName(folder, type));
  if (!note) return undefined;
  const { values, gaps } = readDocuments(note.text, note.label);
  for (const gap of gaps) cluster.addGap({ ...gap, remedy: undefined });
  return { source: note.label, body: values[0] };
}

export function readinessIn(resource: unknown, node: string): MachineReadiness | undefined {
  const phase = textAt(resource, 'spec.stage');
  if (!phase) return undefined;
  return {
    node,
    phase: redactText(phase),
    // Outside a boot Talos checks nothing, and calls even a machine in maintenance mode ready.
    isReady: phase === 'running' && booleanAt(resource, 'spec.status.ready') === true,
    unmet: listAt(resource, 'spec.status.unmetConditions').map((condition) => ({
      name: redactText(textAt(condition, 'name') ?? ''),
      reason: redactText(textAt(condition, 'reason') ?? ''),
    })),
    since: timeAt(resource, 'metadata.updated'),
  };
}

/** The kernel's buffer may have lost the line in which a service told of the state that it is still in. */
export function addServiceState({ text, label }: Note, folder: string, bundle: Bundle): void {
  const lines = text.split('\n');
  const index = lines.findIndex((line) => line.startsWith('EVENTS'));
  const [, state, message] = LATEST_EVENT.exec(lines[index] ?? '') ?? [];
  const service = SERVICE.exec(text)?.[1];
  if (!service || !message || IS_WELL.test(text)) return;
  const cluster = new ClusterRecorder(bundle.cluster.identity, bundle.cluster.vocabulary);
  const origin = { program: 'talos' };
  const log = cluster.openLog({ file: label, setting: 'log', origin });
  log.add(parseLogLine(`service[${service}](${state}): ${message}`), index + 1);
  log.close();
  bundle.machineLogs.push({ folder, sort: 'copy', origin, cluster, hasEntries: false });
}
