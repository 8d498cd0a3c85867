# Gives a service the password, and the label that the network policies let through.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: parlor }
      spec:
        template:
          metadata:
            labels: { parlor/uses-postgres: 'true' }
          spec:
            containers:
              - name: parlor
                env:
                  - name: DATABASE_PASSWORD
                    valueFrom: { secretKeyRef: { name: parlor-postgres, key: password } }
