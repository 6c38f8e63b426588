import { expect, test } from 'vitest';
import { isRelevant } from '../../../src/core/diagnosis/thresholds.js';
import { MINUTE } from '../../../src/core/support/time.js';

function signalOf({
  setting = 'log',
  namespace = 'kube-system',
  count = 1,
  minutes = 0,
  buckets = [[0, count]],
}) {
  return {
    setting,
    origin: { namespace, pod: 'some-pod' },
    count,
    buckets,
    first: { line: 1, time: 0 },
    last: { line: count, time: minutes * MINUTE },
  };
}

const TWO_BOOTS = [
  [0, 20],
  [600 * MINUTE, 20],
];

test.each([
  ['one pasted line, even from a workload', 'paste', { setting: 'paste', namespace: 'shop' }, true],
  ['a failing status of a system pod', 'bundle', { setting: 'status' }, true],
  ['an error that a system pod keeps logging', 'bundle', { count: 40, minutes: 20 }, true],
  ['a burst at start-up', 'bundle', { count: 40, minutes: 1 }, false],
  [
    'a burst at each of two start-ups',
    'bundle',
    { count: 40, minutes: 601, buckets: TWO_BOOTS },
    false,
  ],
  [
    'an error that came back and stayed',
    'bundle',
    { count: 40, minutes: 620, buckets: TWO_BOOTS },
    true,
  ],
  ['two stray lines', 'bundle', { count: 2, minutes: 20 }, false],
  ["a workload's own trouble", 'bundle', { namespace: 'shop', count: 40, minutes: 20 }, false],
])('%s', (_title, input, traits, expected) => {
  expect(isRelevant(signalOf(traits), { input, allObjects: () => [] })).toBe(expected);
});
