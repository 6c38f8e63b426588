import { numberAt, parseFields, textAt, timeAt } from '../../../snapshot/fields.js';
import type { Bundle, MachineLog } from '../bundle.js';
import type { Weighing } from '../machine-logs.js';

export function inspectionNote(run: string | undefined): string {
  return `inspection ${run}`;
}

/** From `crictl inspect`, which may warn before it prints. Its environment and mounts stay behind. */
function inspected(log: MachineLog, { notes }: Bundle) {
  const text = notes.get(inspectionNote(log.run))?.text ?? '';
  const { status } = parseFields(text.slice(Math.max(0, text.search(/^\{/m)))) ?? {};
  const hasExited = textAt(status, 'state') === 'CONTAINER_EXITED';
  return {
    log,
    pod: textAt(status, ['labels', 'io.kubernetes.pod.name']) ?? log.origin.pod,
    namespace: textAt(status, ['labels', 'io.kubernetes.pod.namespace']),
    createdAt: timeAt(status, 'createdAt'),
    exitCode: hasExited ? numberAt(status, 'exitCode') : undefined,
  };
}

/** 128 and more is an exit by a signal, as when a pod is replaced. */
function hasCrashed(exitCode = 0): boolean {
  return exitCode > 0 && exitCode < 128;
}

/** Only the latest run of a container counts: operators and API servers restart in every bootstrap. */
export function latestRuns(
  bundle: Bundle,
  folder: string,
  crashesLead: boolean,
): Weighing['containerOf'] {
  const runs = bundle.machineLogs
    .filter((log) => log.folder === folder && log.sort === 'container')
    .map((log) => inspected(log, bundle));
  return (log) => {
    const run = runs.find((each) => each.log === log);
    if (!run) return undefined;
    const { pod, namespace, createdAt = Infinity, exitCode } = run;
    const isReplaced = runs.some(
      (other) =>
        other.pod === pod &&
        other.log.origin.container === log.origin.container &&
        (other.createdAt ?? 0) > createdAt,
    );
    if (isReplaced || exitCode === 0) return undefined;
    return { pod, namespace, isLead: crashesLead && hasCrashed(exitCode) };
  };
}
