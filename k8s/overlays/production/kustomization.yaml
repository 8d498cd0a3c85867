# Your own Postgres, a three-node JetStream, and TLS to every server. Change the values marked "yours".
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: parlor
resources: [../../base, ../../servers, outside-postgres.yaml, nats-cluster.yaml]
images:
  - name: parlor
    newName: registry.example.com/parlor # yours
    newTag: 0.1.0 # yours
configMapGenerator:
  - name: parlor-settings
    behavior: merge
    literals:
      - DATABASE_URL=postgres://parlor@postgres.example.com:5432/parlor # yours
      - DATABASE_CA_FILE=/etc/parlor/postgres.crt
      - NATS_URL=tls://parlor@parlor-nats:4222
      - NATS_CA_FILE=/etc/parlor/nats.crt
      - NATS_REPLICAS=3
      - REDIS_URL=rediss://parlor-redis:6379
      - REDIS_CA_FILE=/etc/parlor/redis.crt
  - name: parlor-nats-config
    behavior: merge
    files: [cluster.conf]
patches:
  - target: { kind: Ingress }
    patch: |
      - op: replace
        path: /spec/rules/0/host
        value: parlor.example.com # yours
      - op: add
        path: /spec/tls
        value:
          - hosts: [parlor.example.com] # yours
            secretName: parlor-ingress-tls
  - {
      path: authorities.patch.yaml,
      target: { labelSelector: app.kubernetes.io/name=parlor, kind: Deployment|Job },
    }
  - path: nats.patch.yaml
  - path: redis.patch.yaml
