clues:
  account-forbidden:
    - any: ['is forbidden: User "system:serviceaccount:']
      match: 'User "system:serviceaccount:(?<account>[a-z0-9-]{1,63}:[a-z0-9.-]{1,253})" cannot (?<verb>get|list|watch) resource "(?<resource>[a-z/]{1,63})"'
      fires:
        - 'Failed to watch *v1.Service: failed to list *v1.Service: services is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "services" in API group "" at the cluster scope'
