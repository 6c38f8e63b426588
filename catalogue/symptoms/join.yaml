symptoms:
  certified-node-absent:
    says: A node has got its certificate, and has not registered
    vague: true
    upTo: join
    leadsTo: [node-absent]
    next:
      - why: The reason is on the node
        run: unstick diagnose --ssh USER@<node>

  join-waits-at-reachable-server:
    says: kubeadm join keeps waiting, although the API server answers
    upTo: join
    next:
      - Add the cluster with --context, or run the same join command with --v=2.

  api-address-closes:
    says: The API server's address takes connections, and closes them without a word
