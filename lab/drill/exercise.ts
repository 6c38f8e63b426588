import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Report } from '../../src/core/diagnosis/report.js';
import { unique } from '../../src/core/support/collections.js';
import { errorMessage } from '../../src/core/support/errors.js';
import type { MachineName } from '../site/network.js';
import type { Site } from '../site/site.js';
import { startSite } from '../site/start.js';
import { waitFor } from '../wait.js';
import { loadExercise } from './exercises.js';
import { faultsOf, type Fault } from './fault.js';
import { findingFor, grade, type Grade } from './grading.js';
import { awaitRecovery, followReport } from './mending.js';
import { diagnose, keepEvidence, presentSources, VIEWS, withFiles, type View } from './views.js';

export interface DrillOptions {
  /** Where the reports go, in a folder for each exercise. */
  out: string;
  keepsEvidence?: boolean;
  /** Awaited once the cluster is broken, before it is diagnosed. */
  pause?(site: Site): Promise<unknown>;
}

export interface Result {
  name: string;
  isHealthy: boolean;
  grades: Partial<Record<View, Grade>>;
  /** What each view led with. */
  answers: Partial<Record<View, string>>;
  /** The printed steps that were carried out. */
  steps: string[];
  /** Whether the cluster then worked, and was called healthy. */
  hasRecovered: boolean;
  /** Why the exercise stopped early. */
  problem?: string;
}

/** A fault counts as settling for two minutes. */
const USUAL_AGE = 130;

/** Breaks a new site, diagnoses it from each side, and follows the report's fix. */
export async function drill(name: string, options: DrillOptions): Promise<Result> {
  const exercise = await loadExercise(name);
  const parts = [exercise].flat();
  const faults = faultsOf(exercise);
  const nodes = unique(parts.map(({ node }) => node));
  const folder = join(options.out, name);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const save = (file: string, content: unknown) =>
    writeFile(join(folder, `${file}.json`), JSON.stringify(content, null, 2));

  const isHealthy = faults.length === 0;
  const result: Result = {
    name,
    isHealthy,
    grades: {},
    answers: {},
    steps: [],
    hasRecovered: false,
  };
  let site: Site | undefined;
  try {
    site = await startSite(parts.find((part) => part.site)?.site);
    const failed: string[] = [];
    for (const part of parts) {
      if ('start' in part) await part.start(site);
      const output = 'cause' in part && (await part.cause(site));
      if (output) failed.push(output);
    }
    await sleep(1000 * Math.max(...parts.map(({ age = USUAL_AGE }) => age)));
    await options.pause?.(site);

    const sources = await withFiles(site, await presentSources(site, nodes), failed);
    let fullReport: Report | undefined;
    for (const view of VIEWS) {
      const args = sources[view];
      if (!args) continue;
      const report = await diagnose(site, args);
      await save(view, report);
      result.answers[view] = leadOf(report);
      result.grades[view] = typeof report === 'string' ? 'no cause' : grade(faults, view, report);
      if (view === 'all' && typeof report !== 'string') fullReport = report;
    }
    if (options.keepsEvidence) await keepEvidence(site, sources, folder);

    await mend(site, faults, fullReport, result);
    await awaitHealthy(site, nodes, (report) => save('after', report));
    result.hasRecovered = true;
  } catch (error) {
    result.problem = errorMessage(error);
  } finally {
    await site?.stop();
  }
  await save('result', result);
  return result;
}

async function mend(site: Site, faults: Fault[], report: Report | undefined, { steps }: Result) {
  if (!report || !faults.every((fault) => findingFor(fault, report))) {
    throw new Error('The report does not name the cause, so it has no fix to run.');
  }
  for (const fault of faults) steps.push(...(await followReport(site, fault, report)));
  for (const fault of faults) await fault.resume?.(site);
  if (faults.length > 0) await awaitRecovery(site);
}

async function awaitHealthy(
  site: Site,
  nodes: MachineName[],
  keep: (report: Report | string) => Promise<void>,
): Promise<void> {
  const isHealthy = async () => {
    const report = await diagnose(site, (await presentSources(site, nodes)).all);
    await keep(report);
    if (typeof report !== 'string' && report.verdict === 'healthy') return true;
    throw new Error(leadOf(report));
  };
  await waitFor('the verdict to turn healthy', isHealthy, { timeout: 150_000, interval: 20_000 });
}

function leadOf(report: Report | string): string {
  if (typeof report === 'string') return report;
  const { verdict, findings, failures, doubts } = report;
  const [finding] = findings;
  const cause = finding && `${finding.cause} (${finding.certainty} ${finding.severity})`;
  return [verdict, cause, failures[0]?.error ?? doubts[0]?.what].filter(Boolean).join(': ');
}
