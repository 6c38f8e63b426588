export { OWN_NETWORK, type Network } from './connect.js';
export { readChainOver } from './handshake.js';
export { bestProbe, probeTls, type AddressProbe } from './probe.js';
export { bypassesProxy, parseProxy, proxyFor } from './proxy-environment.js';
export {
  failedToConnect,
  storedOutcome,
  type ProbeFailureKind,
  type ProbeResult,
} from './result.js';
export { systemRoots } from './system-roots.js';
