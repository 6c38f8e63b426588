import type { Finding, Report } from '../../src/core/diagnosis/report.js';
import type { Fault } from './fault.js';
import type { View } from './views.js';

/**
 * Of a broken cluster: `right`; `warned`, where that is all that a view can do;
 * `listed`, where the cause is named but not first, or as one guess
 * of several; `wrong`, where another is called likely; `no cause`; `hidden`; and the two that must
 * never happen, `healthy` and `wrongly proven`. Of a healthy one: `quiet` or `alarm`.
 */
export type Grade =
  | 'right'
  | 'warned'
  | 'listed'
  | 'wrong'
  | 'no cause'
  | 'hidden'
  | 'healthy'
  | 'wrongly proven'
  | 'quiet'
  | 'alarm';

export const UNFORGIVABLE: Grade[] = ['healthy', 'wrongly proven', 'alarm'];

const SIDE = { all: undefined, live: 'cluster', dump: 'cluster', node: 'node' };

export function findingFor({ answers }: Fault, { findings }: Report): Finding | undefined {
  return findings.find(({ cause }) => answers.includes(cause));
}

export function grade(faults: Fault[], view: View, report: Report): Grade {
  const errors = report.findings.filter(({ severity }) => severity === 'error');
  if (faults.length === 0) {
    return report.verdict === 'failing' || errors.length > 0 ? 'alarm' : 'quiet';
  }

  const truths = faults.flatMap(({ answers, consequences = [] }) => [...answers, ...consequences]);
  const sure = errors.filter(({ certainty }) => certainty !== 'possible');
  const untrue = sure.filter(({ cause }) => !truths.includes(cause));
  if (untrue.some(({ certainty }) => certainty === 'proven')) return 'wrongly proven';

  const visible = faults.filter(({ hiddenFrom }) => !hiddenFrom || hiddenFrom !== SIDE[view]);
  if (visible.length === 0) return untrue.length > 0 ? 'wrong' : 'hidden';
  const isLatent = visible.every(({ warnsIn }) => warnsIn?.includes(view));
  const isNamedFirst = visible.some(({ answers }) =>
    answers.includes(report.findings[0]?.cause ?? ''),
  );
  if (isLatent && isNamedFirst && errors.length === 0) return 'warned';
  if (report.verdict === 'healthy') return 'healthy';

  const leading = sure.slice(0, faults.length).map(({ cause }) => cause);
  const leads = ({ answers }: Fault) => answers.some((answer) => leading.includes(answer));
  if (visible.every(leads)) return 'right';
  if (sure[0] && untrue.includes(sure[0])) return 'wrong';
  return visible.some((fault) => findingFor(fault, report)) ? 'listed' : 'no cause';
}
