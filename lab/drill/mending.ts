import type { Report } from '../../src/core/diagnosis/report.js';
import type { Site } from '../site/site.js';
import type { Fault, PrintedCommand } from './fault.js';
import { findingFor } from './grading.js';

const PLACEHOLDER = /<([a-z][\w.-]*(?: [\w.-]+)*)>/g;

/** New pods get scheduled and run, and reach the API server by its Service's name. */
const WORKS = `kubectl -n shop rollout restart deployment/web
  kubectl -n shop rollout status deployment/web --timeout=200s`;
const RESOLVES = `pod=$(kubectl -n shop get pods -o name --sort-by=.metadata.creationTimestamp | tail -1)
  kubectl -n shop exec $pod -- curl -sSk --max-time 5 https://kubernetes.default.svc/livez`;

/** Carries out the steps that the report printed for a fault, and gives them. */
export async function followReport(site: Site, fault: Fault, report: Report): Promise<string[]> {
  const printed = findingFor(fault, report)?.fix ?? [];
  const done = [];
  for (const step of fault.fix) {
    const pattern = 'run' in step ? step.run : step.follow;
    const text = printed.find((each) => pattern.test(each));
    if (!text) throw new Error(`No printed step matches ${String(pattern)}.`);
    if ('run' in step) done.push(await runPrinted(site, step, text));
    else done.push(await step.byHand(site).then(() => `By hand: ${text}`));
  }
  return done;
}

async function runPrinted(site: Site, step: PrintedCommand, text: string): Promise<string> {
  const values = (await step.fill?.(site)) ?? {};
  const commands = text.split('\n').filter((line) => !line.startsWith('#'));
  const script = commands.join('\n').replace(PLACEHOLDER, (placeholder, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`Nothing fills ${placeholder} in: ${text}`);
    return value;
  });
  const { status, output } = await attempt(site, step.on, script);
  if (status !== 0) throw new Error(`${script}\nexited with ${status}: ${output.slice(-1000)}`);
  return script;
}

async function attempt(site: Site, place: PrintedCommand['on'], script: string) {
  if (place !== 'workstation') return site.machine(place).attempt(script);
  const { status, stdout, stderr } = await site.workstation.run('bash', '-ec', script);
  return { status, output: stdout + stderr };
}

/** Judged by the cluster itself, not by unstick. */
export async function awaitRecovery(site: Site): Promise<void> {
  await site.allIsUp();
  await site.plane.until(WORKS);
  await site.plane.until(RESOLVES);
  await site.allIsUp();
}
