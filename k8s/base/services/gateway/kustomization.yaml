apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../template]
components: [../../uses-redis]
nameSuffix: -gateway
labels:
  - { pairs: { app.kubernetes.io/component: gateway }, includeSelectors: true }
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: parlor }
      spec:
        template:
          metadata:
            annotations: { prometheus.io/port: '9464' }
          spec:
            containers:
              - name: parlor
                args: [serve, gateway]
                ports: [{ name: metrics, containerPort: 9464 }]
                env:
                  - { name: METRICS_PORT, value: '9464' }
                  # Only the ingress controller can connect (network-policies.yaml), from some private address.
                  - { name: TRUSTED_PROXIES, value: '10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,fc00::/7' }
                  - { name: PROXY_HOPS, value: '1' }
                  - name: AUTH_SECRET
                    valueFrom: { secretKeyRef: { name: parlor-gateway, key: auth-secret } }
                  - name: PREVIOUS_AUTH_SECRET
                    valueFrom: { secretKeyRef: { name: parlor-gateway, key: previous-auth-secret, optional: true } }
                  - name: ADMIN_TOKEN
                    valueFrom: { secretKeyRef: { name: parlor-gateway, key: admin-token } }
                resources: { requests: { cpu: 500m, memory: 256Mi }, limits: { memory: 1Gi } }
