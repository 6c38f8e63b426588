import { expect } from 'vitest';
import { diagnoseSnapshot } from '../../../src/core/diagnosis/engine.js';
import { parseLogLine } from '../../../src/core/signals/log-line.js';
import { toKubeObject } from '../../../src/core/snapshot/objects.js';
import { ClusterRecorder } from '../../../src/core/sources/recording/cluster-recorder.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import { minutesAgo, NOW } from './objects.js';

/** Diagnoses a cluster captured at `NOW`. Each log line is given with its age in minutes. */
export function diagnoseCapture({
  objects = [],
  complete = [],
  facts = [],
  log = [],
  origin = { node: 'worker-1' },
  input = 'bundle',
}) {
  const cluster = new ClusterRecorder({ id: 'test', name: 'test', input }, BUILT_IN.vocabulary);
  cluster.capturedAt = NOW;
  for (const body of objects) cluster.addObject(toKubeObject(body, 'objects.yaml'));
  for (const kind of complete) cluster.addCoverage(kind, 'complete');
  for (const [definition, data] of facts) cluster.addFact(definition, 'probe', data);
  const file = cluster.openLog({ file: 'current.log', setting: 'log', origin });
  for (const [index, [age, text]] of log.entries()) {
    file.add(parseLogLine(`${minutesAgo(age)} ${String(text)}`), index + 1);
  }
  file.close();

  const report = diagnoseSnapshot({ clusters: [cluster.toSnapshot(Date.now())] }, BUILT_IN);
  expect(report.gaps.filter((gap) => gap.what.startsWith('check '))).toEqual([]);
  const found = report.findings.map((item) => `${item.severity} ${item.certainty} ${item.cause}`);
  return { ...report, found };
}
