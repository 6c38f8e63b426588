import * as z from 'zod/mini';
import { defineFact } from '../facts.js';

/** What an archive was gathered to explain, where nothing in it shows that it succeeded. */
export const UNFINISHED = defineFact({
  type: 'archive.unfinished',
  schema: z.object({ task: z.enum(['bootstrap', 'join']), node: z.optional(z.string()) }),
});
