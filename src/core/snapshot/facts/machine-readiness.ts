import * as z from 'zod/mini';
import { defineFact } from '../facts.js';

const readiness = z.object({
  node: z.string(),
  /** In the system's own word, such as `booting`. */
  phase: z.string(),
  /** It has booted, its services are healthy and its node is Ready. */
  isReady: z.boolean(),
  unmet: z.array(z.object({ name: z.string(), reason: z.string() })),
  since: z.optional(z.number()),
});
export type MachineReadiness = z.infer<typeof readiness>;

/** What a machine's operating system says of its own state. */
export const MACHINE_READINESS = defineFact({ type: 'machine.readiness', schema: readiness });
