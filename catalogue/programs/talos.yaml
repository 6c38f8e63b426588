programs:
  talos:
    stage: boot
    sort: installer
    priority: -1
    issues: siderolabs/talos
    called: '^talos'
    marks:
      - match: '\[talos\]|talosctl'
        fires: '[talos] time query error with server "192.0.2.1" {"error": "read udp 192.0.2.11:40000->192.0.2.1:123: i/o timeout"}'
    log: talosctl dmesg
    milestones:
      ready:
        shows: done
        says: the Talos machine is ready
        any: machine is running and ready
        match: 'running and ready(?:\s*$|\s+\{|")'
        silent: 'Mar 04 10:00:01 ci packer[1]: machine is running and ready to be provisioned'
        fires: '[talos] machine is running and ready {"component": "controller-runtime", "controller": "runtime.MachineStatusController"}'
    phases:
      - datastore-errors
      - bad-settings
      - stage: install
        match: to pull image
        fires: '[talos] service[etcd](Failed): Failed to run pre stage: failed to pull image "registry.example.com/etcd:v3.5.16": context canceled'
    lines:
      fatal:
        - match: '\bservice\[[\w-]+\]\(Failed\): '
          fires: '[talos] service[etcd](Failed): Failed to run pre stage: failed to pull image "registry.example.com/etcd:v3.5.16": context canceled'
          search: '](Failed): '
      # Each node logs these until the API server runs.
      passing:
        - match: 'KubeletStaticPodController.{0,300}Authorization error \(user=apiserver-kubelet-client'
          fires: '[talos] controller failed {"component": "controller-runtime", "controller": "k8s.KubeletStaticPodController", "error": "error refreshing pod status: error fetching pod status: an error on the server (\"Authorization error (user=apiserver-kubelet-client, verb=get, resource=nodes, subresource=proxy)\") has prevented the request from succeeding"}'
        - match: 'NodeApplyController", "error": "1 error\(s\) occurred:(?:.{1,8}timeout"|\s*$)'
          fires: '2026-03-04T09:00:00.000Z ERROR controller failed {"component": "controller-runtime", "controller": "k8s.NodeApplyController", "error": "1 error(s) occurred:\n\ttimeout"}'
      keywords: '(?i)talos'
