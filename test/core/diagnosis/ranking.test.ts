import { expect, test } from 'vitest';
import type { CauseId } from '../../../src/core/catalogue/cause.js';
import { likely, proven } from '../../../src/core/diagnosis/observation.js';
import { outcomeOf } from '../../../src/core/diagnosis/outcome.js';
import { CAUSE_IDS } from '../../../src/generated/ids.js';
import { BUILT_IN } from '../../../src/node/app/knowledge.js';
import type { Stage } from '../../../src/core/catalogue/stages.js';
import { verdicts } from '../../support/diagnose-text.js';
import { reportOn, runEngine, seen } from './engine-fixture.js';

const VAGUE = { isVague: true, upTo: 'network' } as const;
const swapOn = (node: string) => seen(node, { suspect: proven('node/swap-enabled', 'Swap is on') });
const kubeletDown = (node: string) =>
  seen(node, {
    symptom: 'kubelet is down',
    shows: 'disk-or-swap',
  });

test('a proven cause absorbs an ambiguous symptom on its own node, and ends its rivals', () => {
  const report = reportOn(kubeletDown('a.example.com'), swapOn('a'));
  expect(verdicts(report)).toEqual(['proven node/swap-enabled']);
  expect(report.findings[0].explains).toContain('kubelet is down');
});

test('it does not explain the same symptom on another node', () => {
  expect(verdicts(reportOn(kubeletDown('b'), swapOn('a')))).toEqual([
    'proven node/swap-enabled',
    'possible node/disk-full',
    'possible node/swap-enabled',
  ]);
});

test('one fault on many nodes is one finding, and on two endpoints it is two', () => {
  const stale = (endpoint: string) =>
    seen('a', { scope: { endpoint }, suspect: proven('rotation/stale-ca-bundle', endpoint) });
  const { findings } = reportOn(swapOn('a'), swapOn('b'), stale('one.svc'), stale('two.svc'));
  expect(findings.map(({ summary, subjects }) => [summary, subjects.length])).toEqual([
    ['Swap is on', 2],
    ['one.svc', 1],
    ['two.svc', 1],
  ]);
});

test('a chain of consequences folds into its root', () => {
  const report = reportOn(
    seen('a', {
      symptom: 'no CRI',
      shows: 'runtime-or-size',
    }),
    seen('a', { symptom: 'runtime down', suspect: proven('node/runtime-unavailable', 'Down') }),
    seen('a', { symptom: 'disk full', suspect: proven('node/disk-full', 'Full') }),
  );
  expect(verdicts(report)).toEqual(['proven node/disk-full']);
  expect(report.findings[0].explains).toEqual(['disk full', 'no CRI', 'runtime down']);
});

test('proof of a rival overrules a likely cause', () => {
  const guess = seen('a', {
    suspect: likely('etcd/slow-disk', 'Slow'),
    shows: 'swap',
  });
  expect(verdicts(reportOn(guess, swapOn('a')))).toEqual(['proven node/swap-enabled']);
});

test('two causes that each claim the other leave one finding', () => {
  const report = reportOn(
    { ...swapOn('a'), follows: 'etcd' },
    seen('a', { suspect: proven('etcd/slow-disk', 'Slow'), follows: 'swap' }),
  );
  expect(report.findings).toHaveLength(1);
});

test('a possible cause holds the consequences on each of its nodes, and on no other', () => {
  const notReady = (node: string) => seen(node, { symptom: `${node} is not ready`, ...VAGUE });
  const report = reportOn(kubeletDown('a'), kubeletDown('b'), ...['a', 'b', 'c'].map(notReady));
  expect(report.unexplained.map(({ summary }) => summary)).toEqual(['c is not ready']);
});

test('a warning never hides an error', () => {
  const report = reportOn({ ...swapOn('a'), severity: 'warning' }, seen('a', { ...VAGUE }));
  expect(report.unexplained).toHaveLength(1);
  expect(outcomeOf(report)).toBe('failing');
});

test('warnings fail only when asked to', () => {
  const report = reportOn({ ...swapOn('a'), severity: 'warning' });
  expect([outcomeOf(report), outcomeOf(report, 'warning')]).toEqual(['not-judged', 'failing']);
});

test('different symptoms corroborate a cause, and repetition does not', () => {
  const timeout = seen('a', { shows: 'port-or-size' });
  const others = [seen('a', { shows: 'size-or-etcd' }), seen('a', { shows: 'size' })];
  const report = reportOn(timeout, timeout, timeout, timeout, timeout, ...others);
  expect(report.findings[0].cause).toBe('node/undersized');
});

test('a short list has five causes at most', () => {
  expect(reportOn(seen('a', { shows: 'many' })).findings).toHaveLength(5);
});

test("a cause explains another cluster's symptom only when that symptom names its cluster", () => {
  const waiting = (cluster: string) =>
    seen('a', { symptom: `${cluster} waits`, scope: { cluster }, ...VAGUE });
  const report = runEngine(
    [
      {
        id: 'both',
        reads: {},
        run: ({ name }) => (name === 'guest' ? [swapOn('a')] : [waiting('c-1'), waiting('c-2')]),
      },
    ],
    { name: 'local' },
    { name: 'guest', aliases: ['c-1'] },
  );
  expect(report.findings[0].explains).toContain('c-1 waits');
  expect(report.unexplained.map(({ summary }) => summary)).toEqual(['c-2 waits']);
});

test('placeholders are filled only with values that are safe in a shell', () => {
  const fixFor = (node: string) =>
    reportOn(seen(node, { suspect: proven('node/swap-enabled', 'On', { fix: ['ssh <node>'] }) }))
      .findings[0].fix;
  expect(fixFor('worker-1')).toEqual(['ssh worker-1']);
  expect(fixFor('$(reboot)')).toEqual(['ssh <node>']);
});

test('no cause is its own consequence', () => {
  const reachable = (id: CauseId, depth: number): CauseId[] =>
    depth === 0
      ? []
      : (BUILT_IN.catalogue.cause(id).leadsTo ?? []).flatMap((next) => [
          next,
          ...reachable(next, depth - 1),
        ]);
  expect(CAUSE_IDS.filter((id) => reachable(id, 8).includes(id))).toEqual([]);
});

test('proof of a likely cause ends its rivals', () => {
  const guess = seen('a', {
    suspect: likely('node/swap-enabled', 'Swap'),
    shows: 'etcd',
  });
  expect(verdicts(reportOn(guess, swapOn('a')))).toEqual(['proven node/swap-enabled']);
});

test("a cluster-wide fault seen on one Node does not explain another Node's failure", () => {
  const report = reportOn(
    seen('a', { suspect: proven('cloud/controller-missing', 'No controller') }),
    seen('a', { symptom: 'a is not Ready', ...VAGUE }),
    seen('b', { symptom: 'b is not Ready', ...VAGUE }),
  );
  expect(report.findings[0].explains).toContain('a is not Ready');
  expect(report.unexplained.map(({ summary }) => summary)).toEqual(['b is not Ready']);
});

test('a cause absorbs a vague symptom only from its own stage upwards', () => {
  const vague = (upTo: Stage) => seen('a', { symptom: `stops by ${upTo}`, isVague: true, upTo });
  const report = reportOn(swapOn('a'), vague('boot'), vague('join'));
  expect(report.findings[0].explains).toEqual(['a fails', 'stops by join']);
  expect(report.unexplained.map(({ summary }) => summary)).toEqual(['stops by boot']);
});

test('a cause absorbs no symptom that it cannot produce', () => {
  const pullDenied = seen('a', { suspect: proven('registry/pull-denied', 'Denied') });
  const exits = seen('a', { symptom: 'The kubelet exits', shows: 'kubelet-exits' });
  const { findings } = reportOn(pullDenied, exits);
  expect(findings[0].explains).not.toContain('The kubelet exits');
  expect(findings[1]).toMatchObject({ cause: 'node/swap-enabled', certainty: 'possible' });
});

test('a broader symptom inherits the causes of a narrower one, after its own', () => {
  const { catalogue } = BUILT_IN;
  expect(catalogue.cause('node/swap-enabled').produces).not.toHaveProperty('node-absent');
  const causes = catalogue.producersOf('node-absent').map(({ cause }) => cause.id);
  expect(causes.indexOf('node/swap-enabled')).toBeGreaterThan(
    causes.indexOf('network/dns-failure'),
  );
});

test("a cause that is found is not listed again as another's rival", () => {
  const guess = seen('a', { suspect: likely('etcd/slow-disk', 'Slow'), shows: 'size' });
  const small = seen('a', { suspect: likely('node/undersized', 'Small') });
  expect(verdicts(reportOn(guess, small))).toEqual([
    'likely etcd/slow-disk',
    'likely node/undersized',
  ]);
});

test('a sure warning backs the same guess at an error, within one finding', () => {
  const small = seen('a', { suspect: proven('node/undersized', 'One core'), severity: 'warning' });
  const { findings } = reportOn(seen('a', { shows: 'port-or-size' }), small);
  expect(findings).toMatchObject([
    { cause: 'node/undersized', certainty: 'possible', severity: 'error', summary: 'One core' },
    { cause: 'network/port-blocked' },
  ]);
});

test('of two sure causes the more frequent comes first, and then the id decides', () => {
  const found = ['etcd/quota-exceeded', 'node/swap-enabled', 'node/disk-full'] as const;
  const observations = found.map((cause) => seen('a', { suspect: proven(cause, cause) }));
  for (const given of [observations, observations.toReversed()]) {
    expect(reportOn(...given).findings.map(({ cause }) => cause)).toEqual([
      'node/disk-full',
      'node/swap-enabled',
      'etcd/quota-exceeded',
    ]);
  }
});

test('an observation may name what accounts for it, on whichever node that is', () => {
  const slow = (root: string) =>
    seen('b', {
      suspect: proven('etcd/slow-disk', 'Slow'),
      followsFrom: ({ subject }) => subject.name === root,
    });
  expect(verdicts(reportOn(slow('a'), swapOn('a')))).toEqual(['proven node/swap-enabled']);
  expect(reportOn(slow('c'), swapOn('a')).findings).toHaveLength(2);
});

test('a contained fault does not account for all that fails above its stage', () => {
  const vague = seen('a', VAGUE);
  expect(reportOn(swapOn('a'), vague).unexplained).toEqual([]);
  expect(reportOn({ ...swapOn('a'), isContained: true }, vague).unexplained).toHaveLength(1);
});
