apiVersion: v1
kind: Service
metadata: { name: parlor-redis }
spec:
  selector: { app.kubernetes.io/name: redis }
  ports: [{ name: redis, port: 6379, targetPort: redis }]
---
# It holds nothing that Postgres does not, so it has no disk and no second copy.
apiVersion: apps/v1
kind: Deployment
metadata: { name: parlor-redis }
spec:
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/name: redis }
  template:
    metadata:
      labels: { app.kubernetes.io/name: redis }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:8.10.1
          command:
            [
              redis-server,
              --bind,
              0.0.0.0,
              --save,
              '',
              --maxmemory,
              200mb,
              --maxmemory-policy,
              volatile-lru,
              --requirepass,
              $(PASSWORD),
            ]
          args: [--port, '6379']
          ports: [{ name: redis, containerPort: 6379 }]
          env:
            - name: PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-redis, key: password } }
          readinessProbe:
            tcpSocket: { port: redis }
          livenessProbe:
            tcpSocket: { port: redis }
          resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { memory: 320Mi } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
