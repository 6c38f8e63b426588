import { likely, proven } from '../../core/diagnosis/observation.js';
import { HOST_CLOCK, SERVER_CONTACT } from '../../core/snapshot/facts/host.js';
import { API_SERVER } from '../../core/snapshot/facts/probes.js';
import { formatDuration } from '../../core/support/time.js';
import { HARMFUL_SKEW, NOTICEABLE_SKEW } from '../shared/requirements.js';
import { factsOn, hostCheck } from './host-check.js';

/** For a node to which no server told its time: there is still the cluster's, or the reader's. */
const clock = hostCheck(
  'own-clock',
  function* (host) {
    const { name, cluster } = host;
    if (factsOn(host, SERVER_CONTACT).some(({ data }) => data.clockAhead !== undefined)) return;
    const hasServerTime = cluster
      .facts(API_SERVER)
      .some(({ data }) => data.clockAhead !== undefined);
    const other = hasServerTime ? 'the API server' : 'the computer that read it';

    for (const { source, data } of factsOn(host, HOST_CLOCK)) {
      const ahead = data.aheadOfCluster ?? data.aheadOfReader;
      if (Math.abs(ahead) < NOTICEABLE_SKEW) continue;
      const offset = `${formatDuration(ahead)} ${ahead > 0 ? 'ahead of' : 'behind'}`;
      const summary = `The clock of ${name} is ${offset} that of ${other}`;
      yield {
        symptom: `The clocks of ${name} and ${other} disagree`,
        // The reader's own clock may be the wrong one.
        severity: hasServerTime && -ahead >= HARMFUL_SKEW ? 'error' : 'warning',
        evidence: [{ source, excerpt: `This machine is ${offset} ${other}` }],
        suspect: (hasServerTime ? proven : likely)('node/clock-skew', summary),
      };
    }
  },
  { facts: [SERVER_CONTACT, API_SERVER] },
);

export default { checks: [clock] };
