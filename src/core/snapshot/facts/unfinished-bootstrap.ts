import * as z from 'zod/mini';
import { defineFact } from '../facts.js';

/** The input was gathered from a bootstrap, and nothing in it shows that one complete. */
export const UNFINISHED_BOOTSTRAP = defineFact({
  type: 'bootstrap.unfinished',
  schema: z.object({}),
});
