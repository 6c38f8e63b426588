id: network/corefile-invalid
title: CoreDNS's configuration does not fit its version
mechanism: >-
  CoreDNS exits on a directive that it does not know. Upgrades bring this out, since plugins and
  options such as proxy and upstream were removed. kubeadm also stops when it cannot migrate the
  Corefile.
stage: network
frequency: occasional
reach: cluster
system: cluster
references:
  - https://github.com/coredns/coredns/blob/HEAD/plugin/kubernetes/setup.go
  - https://github.com/coredns/coredns/issues/3398
  - https://github.com/kubernetes/kubernetes/issues/82889

recognise:
  - any:
      - 'Error during parsing: '
    match: '(?:Corefile|/etc/coredns/[\w./-]{1,80}):(?<line>\d{1,5}) - Error'
    lasting: true
    certainty: proven
    summary: CoreDNS cannot parse line <line> of its Corefile
    fires:
      - "/etc/coredns/Corefile:10 - Error during parsing: Unknown directive 'proxy'"
      - "plugin/kubernetes: /etc/coredns/Corefile:6 - Error during parsing: unknown property 'resyncperiod'"
    silent:
      - "Caddyfile:3 - Error during parsing: Unknown directive 'proxy'"

  - any:
      - '[ERROR CoreDNSUnsupportedPlugins]'
      - '[ERROR CoreDNSMigration]'
      - unable to migrate CoreDNS ConfigMap
    lasting: true
    certainty: likely
    summary: >-
      kubeadm cannot migrate CoreDNS: it does not know the running version, or a plugin in the
      Corefile
    fix: >-
      Save the ConfigMap coredns. Set the CoreDNS image to the version that came with the running
      Kubernetes, take out the plugins that are named, and upgrade again.
    fires:
      - "[ERROR CoreDNSUnsupportedPlugins]: start version 'v1.6.2-100' not supported"
      - "[ERROR CoreDNSMigration]: start version 'v1.6.2-100' not supported"
      - "unable to migrate CoreDNS ConfigMap: start version 'v1.6.2-100' not supported"

  - any:
      - 'unable to get list of changes to the configuration'
    match: 'start version'
    except: '\bW\d{4} |WARNING'
    lasting: true
    certainty: likely
    summary: >-
      kubeadm cannot migrate the Corefile, as it does not know the running version of CoreDNS
    fix:
      - >-
        Set the CoreDNS image to a plain version tag that this kubeadm knows, without a digest,
        and run the upgrade again.
    fires:
      - "[upgrade/postupgrade] FATAL post-upgrade error: unable to get list of changes to the configuration.: start version '1.11.4' not supported"

  - any:
      - cannot migrate CoreDNS up to
      - unable to migrate CoreDNS corefile
    lasting: true
    summary: >-
      This Cluster API release cannot migrate the Corefile to the CoreDNS version that is asked
      for
    fix:
      - Upgrade Cluster API, or set dns.imageTag to a CoreDNS version that this release knows.
      - To manage CoreDNS yourself, put the annotation controlplane.cluster.x-k8s.io/skip-coredns on the KubeadmControlPlane.
    fires:
      - "spec.kubeadmConfigSpec.clusterConfiguration.dns.imageTag: Forbidden: cannot migrate CoreDNS up to '1.11.3' from '1.11.1': end version '1.11.3' not supported"
      - "unable to migrate CoreDNS corefile: start version '1.11.3' not supported"

produces:
  cluster-dns-crashes: sometimes

confirm:
  - why: Read the file, and see the version
    run:
      - kubectl -n kube-system get configmap coredns -o yaml
      - kubectl -n kube-system get deployment coredns -o wide

fix:
  any:
    - >-
      Correct that line in the ConfigMap: proxy became forward, and upstream and resyncperiod can
      go.
    - why: Then restart CoreDNS
      run: kubectl -n kube-system rollout restart deployment -l k8s-app=kube-dns
  k3s:
    - K3s writes the ConfigMap coredns anew. Your own lines are in the ConfigMap coredns-custom.
  rke2:
    - >-
      The ConfigMap is rke2-coredns-rke2-coredns, and Helm writes it anew. Correct the
      HelmChartConfig rke2-coredns.

deadEnds:
  - Deleting the old pods that still run takes the last working DNS away.
