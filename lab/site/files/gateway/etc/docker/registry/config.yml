version: 0.1
storage:
  filesystem: { rootdirectory: /var/lib/docker-registry }
http:
  addr: :443
  tls: { certificate: /etc/docker/registry/tls.crt, key: /etc/docker/registry/tls.key }
