apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../template]
components: [../../uses-postgres]
nameSuffix: -opponents
labels:
  - { pairs: { app.kubernetes.io/component: opponents }, includeSelectors: true }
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
                args: [serve, opponents]
                env: [{ name: AI_THREADS, value: '2' }]
                resources: { requests: { cpu: '1', memory: 256Mi }, limits: { memory: 1Gi } }
