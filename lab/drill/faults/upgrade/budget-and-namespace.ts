import type { Exercise } from '../../fault.js';
import namespaceFinalizer from './namespace-finalizer.js';
import budgetAllowsNone from './budget-allows-none.js';

export default [namespaceFinalizer, budgetAllowsNone] satisfies Exercise;
