import type { Bustle } from '../../fault.js';

export default {
  truth: 'All machines have just come back from a power cut.',
  node: 'cp-1',
  age: 0,
  // Every site boots so.
  start: (site) => site.allIsUp(),
} satisfies Bustle;
