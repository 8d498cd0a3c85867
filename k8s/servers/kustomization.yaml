# One NATS and one Redis, with passwords. Both overlays start from these.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [nats.yaml, redis.yaml]
configMapGenerator:
  - { name: parlor-nats-config, files: [nats.conf] }
