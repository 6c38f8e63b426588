symptoms:
  certified-node-absent:
    says: A node has got its certificate, and has not registered
    vague: true
    upTo: join
    leadsTo: [node-absent]
    next:
      - why: The reason is on the node
        run: unstick diagnose --ssh <user>@<node>
