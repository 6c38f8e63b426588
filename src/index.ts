import { knowledgeFor } from './node/app/knowledge.js';
import './node/platform.js';
import { certs as listCertificates } from './node/app/certs.js';
import { diagnose as diagnoseInputs } from './node/app/diagnose.js';
import type {
  CausesOption,
  CertsOptions,
  DiagnoseOptions,
  ForecastOptions,
  LiveOptions,
  PreflightOptions,
} from './node/app/library-options.js';
import { preflight as judgePlans } from './node/app/preflight.js';
import type { Report } from './core/diagnosis/report.js';
import type { CertsReport } from './core/report/certs/report.js';
import type { Input } from './core/sources/input.js';

/** Diagnoses saved input. Without `live` and `ssh`, it causes no network traffic and runs nothing. */
export async function diagnose(
  inputs: readonly Input[],
  options?: DiagnoseOptions,
): Promise<Report> {
  return diagnoseInputs(inputs, { ...options, knowledge: await knowledgeFor(options) });
}

/** Diagnoses live clusters, by default the current one. It only reads. */
export async function diagnoseLive(
  options: LiveOptions & ForecastOptions & CausesOption = {},
): Promise<Report> {
  return diagnoseInputs([], {
    at: options.at,
    knowledge: await knowledgeFor(options),
    live: options,
  });
}

/** Every certificate and trust link, and what breaks when. */
export function certs(inputs: readonly Input[], options?: CertsOptions): Promise<CertsReport> {
  return listCertificates(inputs, options);
}

/** Judges Helm values, manifests and Terraform plans before they are applied, or an upgrade. */
export async function preflight(
  inputs: readonly Input[],
  options?: PreflightOptions,
): Promise<Report> {
  const all = { ...options, knowledge: await knowledgeFor(options) };
  if (all.upgrade === undefined) return judgePlans(inputs, all);
  const { preflightUpgrade } = await import('./node/app/preflight/upgrade.js');
  const live = all.live ?? (inputs.length === 0 && !all.ssh?.length ? {} : undefined);
  return preflightUpgrade(all.upgrade, inputs, { ...all, live });
}

export { explain } from './node/app/explain.js';
export type {
  CertsOptions,
  DiagnoseOptions,
  ExplainOptions,
  LiveOptions,
  PreflightOptions,
} from './node/app/library-options.js';
export type { Cause, CauseId } from './core/catalogue/cause.js';
export type { Stage } from './core/catalogue/stages.js';
export type {
  Certainty,
  Evidence,
  Failure,
  Finding,
  HistoryEntry,
  Report,
  ReportedDoubt,
  ReportedGap,
  ReportedLink,
  ReportedWorking,
  Severity,
  Subject,
  TimelineEvent,
  Unexplained,
  Verdict,
} from './core/diagnosis/report.js';
export type { CertsReport, ListedCertificate } from './core/report/certs/report.js';
export type { Input, Progress } from './core/sources/input.js';
export { UnstickError } from './core/support/errors.js';
