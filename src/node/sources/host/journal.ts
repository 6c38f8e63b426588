import type { HostFiles } from './files.js';
import { UNITS } from './units.js';

const MOST_LINES = 10_000;
const REFUSED = /not seeing messages|insufficient permissions|Permission denied/i;
/** "-- No entries --", "-- Boot 1a2b --". */
const REMARK = /^-- .*\n/gm;

/** The end of a unit's journal. It is empty where there is no journal, or no journalctl. */
async function readJournal(files: HostFiles, unit: string, hasJournal: boolean) {
  const { mountedAt } = files.access;
  const args = [
    `--unit=${unit}`,
    `--lines=${MOST_LINES}`,
    '--output=short-iso',
    '--no-pager',
    '--all',
  ];
  if (mountedAt) args.push(`--root=${mountedAt}`);
  const { ending, output, complaint } = await files.access.run('journalctl', args);
  if (REFUSED.test(complaint)) files.noteRefusal('the journal');
  else if (ending === 'not-installed') {
    if (hasJournal) files.noteGap({ what: 'the journal', reason: 'journalctl is not on PATH' });
  } else if (ending === 'failed') {
    const reason = complaint.trim().split('\n')[0] || 'journalctl did not finish';
    files.noteGap({ what: `the journal of ${unit}`, reason });
  }
  return output.replace(REMARK, '');
}

/** The ends of the journals that hold anything. */
export async function readJournals(files: HostFiles, furtherUnits: string[]) {
  const bases = files.access.mountedAt ? ['/var'] : ['/var', '/run'];
  const hasJournal = await files.settled(() =>
    bases.some((base) => files.list(`${base}/log/journal`).length > 0),
  );
  if (files.access.mountedAt && !hasJournal) return [];
  const journals = await Promise.all(
    [...UNITS, ...furtherUnits].map(async (unit) => ({
      unit,
      text: await readJournal(files, unit, hasJournal),
    })),
  );
  return journals.filter(({ text }) => text);
}
