apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../template]
components: [../../uses-postgres]
nameSuffix: -collection
labels:
  - { pairs: { app.kubernetes.io/component: collection }, includeSelectors: true }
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
                args: [serve, collection]
                env:
                  - name: CARD_MODEL_KEY
                    valueFrom: { secretKeyRef: { name: parlor-card-model, key: key, optional: true } }
