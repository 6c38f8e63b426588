// A program: `npm run drill -- [NAME or STAGE…]` breaks real clusters, and grades the reports.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inTurn } from '../machine/claims.js';
import type { Site } from '../site/site.js';
import { lacks } from '../tiers.js';
import { waitFor } from '../wait.js';
import { drill, type Result } from './exercise.js';
import { exerciseNames } from './exercises.js';
import { account, hasPassed, table } from './table.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'build/drill' },
    jobs: { type: 'string', default: '6' },
    keep: { type: 'boolean' },
    pause: { type: 'boolean' },
  },
});
if (lacks('site')) process.exit(1);

async function pause(name: string, { workstation, workspace }: Site): Promise<void> {
  const marker = workspace.write('paused', '');
  console.log(`${name} waits until you remove ${marker}\n  Look: ${workstation.entrance} bash`);
  await waitFor('the end of the pause', () => !existsSync(marker), { timeout: Infinity });
}

async function runOne(name: string): Promise<Result> {
  const result = await drill(name, {
    out: resolve(values.out),
    keepsEvidence: values.keep,
    pause: values.pause ? (site) => pause(name, site) : undefined,
  });
  console.log(account(result));
  return result;
}

const known = await exerciseNames();
const namesFor = (wanted: string) => {
  const names = known.filter((name) => name === wanted || name.startsWith(`${wanted}/`));
  if (names.length === 0) throw new Error(`There is no ${wanted} in lab/drill/faults.`);
  return names;
};
const names = positionals.length > 0 ? positionals.flatMap(namesFor) : known;
const results = await Promise.all(
  names.map((name) => inTurn('drill', Number(values.jobs), () => runOne(name))),
);
console.log(`\n${table(results)}`);
process.exitCode = results.every(hasPassed) ? 0 : 1;
