id: node/clock-skew
title: A machine's clock is wrong or cannot synchronise
mechanism: >-
  Certificates and tokens hold between two dates, and each machine judges them by its own clock. One
  that is behind finds fresh credentials not yet valid; one that is ahead finds them expired, and
  issues ones that the others refuse. Boards without a clock battery, resumed VMs and networks that
  block NTP all lead there.
stage: machine
reach: node
system: node
frequency: occasional
references:
  - https://github.com/systemd/systemd-stable/blob/v252/man/timedatectl.xml
  - https://github.com/siderolabs/talos/blob/v1.9.0/internal/app/machined/pkg/system/services/etcd.go
leadsTo: [tls/expired-certificate]

confirm:
  - why: 'On both machines: the times must agree, and "System clock synchronized" be yes'
    run: date -u; timedatectl
  - why: See whether a time source answers
    run: chronyc sources || timedatectl timesync-status

fix:
  any:
    - why: Turn synchronisation on. With chrony, also step the clock at once
      run:
        - timedatectl set-ntp true
        - chronyc makestep
    - Where public servers cannot be reached on UDP port 123, configure a local one.
    - Reissue any certificate that was made while the clock was ahead.
  harvester:
    - Set the servers in the ntp-servers setting, so that they survive a reboot.
  openshift:
    - >-
      Deliver /etc/chrony.conf with a MachineConfig. That drains and reboots each node of the pool
      in turn.
  talos:
    - Talos has no shell. Name servers that the node reaches in machine.time.servers.

deadEnds:
  - >-
    Renewing certificates does not help a machine whose clock is behind: new ones start later still.
  - 'The time zone does not matter: every check is in UTC.'

recognise:
  # Talos starts neither etcd nor the kubelet until it has the time.
  - any:
      - 'System clock synchronized: no'
      - 'NTP synchronized: no'
      - ': Not synchronised'
      - "Can't synchronise: no"
      - no server suitable for synchronization
      - No suitable source for synchronisation
      - Timed out waiting for reply from
      - Server has too large root distance
      - Exit without adjtimex synchronized
      - Failed to start Wait Until Kernel Time
      - Failed to start systemd-time-wait-sync
      - "couldn't synchronize with any NTP"
    clearedBy: [clock-set]
    says: The clock is not synchronised
    certainty: possible
    fires:
      - 'System clock synchronized: no'
      - 'NTP synchronized: no'
      - 'Leap status     : Not synchronised'
      - "Can't synchronise: no selectable sources"
      - 'ntpdate[1234]: no server suitable for synchronization found'
      - No suitable source for synchronisation
      - 'Timed out waiting for reply from 192.0.2.10:123 (ntp.example.com).'
      - Server has too large root distance. Disconnecting.
      - Exit without adjtimex synchronized.
      - Failed to start Wait Until Kernel Time Synchronized.
      - Failed to start systemd-time-wait-sync.service - Wait Until Kernel Time Synchronized.
      - "WARNING Host worker-1 validation: Host couldn't synchronize with any NTP server"
    silent:
      - 'System clock synchronized: yes'

  - any: [time query error]
    repeats: 10
    counts: steadily
    clearedBy: [clock-set]
    says: The clock is not synchronised
    certainty: likely
    summary: No time server answers <machine>, and Talos starts neither etcd nor the kubelet without the time
    fires:
      - |
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"
        [talos] time query error with server "192.0.2.10"

  - symptom: certificate-not-yet-valid
    certainty: likely
    summary:
      - >-
        <caller> has a clock that reads <clock>, <gap> before the certificate begins: it is behind,
        or the issuer's clock was ahead
      - >-
        <caller> has a clock that reads a time before the certificate begins: it is behind, or the
        issuer's clock was ahead

  - any:
      - the certificate is not valid yet
      - is not valid yet (invalid for another
      - RequestTimeTooSkewed
      - Signature not yet current
      - 'Signature expired: '
      - server time isn't set properly
    clearedBy: [clock-set]
    says: Something freshly signed is refused for its date
    certainty: likely
    summary: The clock of <machine> disagrees with that of the other side
    fires:
      - 'failure loading apiserver certificate: the certificate is not valid yet'
      - 'E: Release file for http://deb.example.com/debian/dists/bookworm/InRelease is not valid yet (invalid for another 34min 2s). Updates for this repository will not be applied.'
      - 'RequestTimeTooSkewed: The difference between the request time and the current time is too large.'
      - 'SignatureDoesNotMatch: Signature not yet current: 20250301T132743Z is still later than 20250301T054437Z (20250301T052937Z + 15 min.)'
      - 'SignatureDoesNotMatch: Signature expired: 20250301T215913Z is now earlier than 20250301T221303Z (20250301T222803Z - 15 min.)'
      - "server time isn't set properly: 1970-01-01 00:00:42 +0000 UTC"

  - any: ['Host clock is not synchronized, ', "Hosts' clocks are not synchronized"]
    certainty: likely
    summary: The clock of a host differs from that of the installer or of the other hosts
    fires:
      - "Host clock is not synchronized, service time is ahead of host's at least for 20.5 minutes"
      - "Hosts' clocks are not synchronized (there's more than a 4 minutes gap between clocks)"

produces:
  token-from-the-future: usually
  certificate-not-yet-valid: usually
  certificate-out-of-date-at-join: usually
  cloud-request-expired: usually
  etcd-clocks-differ: usually
  public-certificate-out-of-date: usually
  talos-waits-for-time: usually
  certificate-out-of-date: often
  certificate-reported-expired: often
  cloud-refuses-signature: often
  etcd-plane-unhealthy: often
  harvester-console-not-ready: often
  kubelet-credentials-expired: often
  kubelet-plugin-token-refused: often
  machine-config-certificate-out-of-date: often
  rancher-dates-refused: often
  rancher-waits-controller-probes: often
  backend-certificate-expired: sometimes
  client-certificate-expired: sometimes
  etcd-new-member-awaited: sometimes
  expired-after-renewal: sometimes
  k3s-ca-validation-failed: sometimes
  kubeadm-certificate-request-refused: sometimes
  kubeadm-configuration-refused: sometimes
  kubeadm-discovery-given-up: sometimes
  kubeadm-discovery-unanswered: sometimes
  kubeadm-join-hangs: sometimes
  kubelet-certificate-lapsed: sometimes
  kubelet-component-unauthorized: sometimes
  kubelet-finds-no-valid-certificate: sometimes
  kubelet-unauthorized: sometimes
  own-certificate-found-expired: sometimes
  rancherd-fails: sometimes
  server-certificate-expired: sometimes
  tanzu-cluster-not-created: sometimes
  vsphere-supervisor-not-configured: sometimes
  client-not-authenticated: rarely
  etcd-peer-refuses-certificate: rarely
  kubeadm-discovery-failed: rarely
  kubelet-certificate-expired: rarely
  openshift-stalled-at-ignition: rarely
  own-certificate-refused: rarely
