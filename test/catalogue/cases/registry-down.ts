import type { CauseCase } from '../cause-case.js';

export const CASES: CauseCase[] = [
  {
    cause: 'registry/not-running',
    fires: {
      "a company's registry refuses": [
        'likely',
        'failed to pull image "registry.example.com/kube-proxy:v1.34.1": failed to do request: Head "https://registry.example.com/v2/kube-proxy/manifests/v1.34.1": dial tcp 192.0.2.5:443: connect: connection refused',
      ],
    },
  },
];
