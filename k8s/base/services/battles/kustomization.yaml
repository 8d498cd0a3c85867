apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../template]
components: [../../uses-postgres]
nameSuffix: -battles
labels:
  - { pairs: { app.kubernetes.io/component: battles }, includeSelectors: true }
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: parlor }
      spec:
        template:
          spec:
            containers:
              - name: parlor
                args: [serve, battles]
                resources: { requests: { cpu: 500m, memory: 256Mi }, limits: { memory: 1Gi } }
