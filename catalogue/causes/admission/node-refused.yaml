id: admission/node-refused
title: An admission policy or webhook refuses the Node that a kubelet registers
mechanism: >-
  A kubelet that has its certificate creates its own Node, and admission judges that like any
  other object. A policy that demands labels or a certain name refuses it. The kubelet tries
  again every few seconds, and no Node appears.
stage: join
reach: node
system: cluster
frequency: rare
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/policy/validating/dispatcher.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/webhook/errors/statuserror.go
leadsTo: [admission/webhook-denies]

recognise:
  - any: [Unable to register node]
    match: (?:ValidatingAdmissionPolicy|admission webhook) \W{0,3}(?<policy>[\w.-]{1,200})\W.{0,300}denied (?:the )?request
    counts: retried
    clearedBy: [node-registered, node-came-up]
    summary: The admission policy or webhook <policy> refuses the Node of <machine>
    fires:
      - '"Unable to register node with API server" err="nodes \"worker-2\" is forbidden: ValidatingAdmissionPolicy ''nodes-need-a-rack'' with binding ''nodes-need-a-rack'' denied request: a rack is needed" node="worker-2"'
    silent:
      - '"Attempting to register node" node="worker-2"'

produces:
  certified-node-absent: often
  kubelet-not-registered: rarely
  kubeadm-node-gets-no-certificate: rarely
  kubeadm-tls-bootstrap-late: rarely

confirm:
  - why: On the node, the kubelet quotes the refusal
    run: sudo journalctl -u kubelet --no-pager -n 300 | grep 'Unable to register node'
  - why: Read the rules that match nodes
    run: kubectl get validatingadmissionpolicies,validatingwebhookconfigurations -o yaml

fix:
  - >-
    Give the node what the policy asks for, such as a label with the kubelet's --node-labels, and
    restart the kubelet. It then registers by itself.
  - If the policy was not meant for Nodes, have its owner leave them out.

deadEnds:
  - 'Joining again does not help: the token and the certificate are in order.'
