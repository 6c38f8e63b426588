import type { Result } from './exercise.js';
import { UNFORGIVABLE } from './grading.js';
import { VIEWS } from './views.js';

export function hasPassed({ grades, hasRecovered }: Result): boolean {
  const isAnswered = ['right', 'warned', 'quiet'].includes(grades.all ?? '');
  const isTrustworthy = !Object.values(grades).some((grade) => UNFORGIVABLE.includes(grade));
  return isAnswered && isTrustworthy && hasRecovered;
}

export function account(result: Result): string {
  const { name, grades, answers, problem } = result;
  const views = VIEWS.filter((view) => grades[view]).map(
    (view) => `  ${view.padEnd(5)}${grades[view]?.padEnd(15)}${answers[view]?.slice(0, 220)}`,
  );
  const ending = problem ? `  stopped: ${problem}` : '  ended healthy';
  return [`${hasPassed(result) ? 'ok  ' : 'FAIL'} ${name}`, ...views, ending].join('\n');
}

function fixOf({ isHealthy, steps, hasRecovered }: Result): string {
  if (isHealthy) return '';
  if (!hasRecovered) return steps.length > 0 ? 'failed' : 'not run';
  return steps.some((step) => step.startsWith('By hand')) ? 'worked, by hand' : 'worked';
}

/** In Markdown. */
export function table(results: Result[]): string {
  const broken = results.filter(({ isHealthy }) => !isHealthy);
  const totals = VIEWS.map((view) => {
    const seen = broken.filter(({ grades }) => grades[view] && grades[view] !== 'hidden');
    return `${seen.filter(({ grades }) => grades[view] === 'right').length} of ${seen.length}`;
  });
  const rows = [
    ['Exercise', 'All', 'Live', 'Dump', 'Node', 'Fix'],
    Array<string>(6).fill('---'),
    ...results.map((result) => [
      result.name,
      ...VIEWS.map((view) => result.grades[view] ?? ''),
      fixOf(result),
    ]),
    ['Right', ...totals, `${broken.filter(({ hasRecovered }) => hasRecovered).length} worked`],
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
