apiVersion: apps/v1
kind: Deployment
metadata:
  name: parlor
  labels: { app.kubernetes.io/name: parlor, parlor/tier: service }
spec:
  # No replicas here: the autoscaler owns the number, and applying again must not reset it.
  minReadySeconds: 5
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: parlor }
  template:
    metadata:
      labels: { app.kubernetes.io/name: parlor, parlor/uses-nats: 'true' }
      annotations: { prometheus.io/scrape: 'true', prometheus.io/port: '3000' }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      terminationGracePeriodSeconds: 35
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: parlor }
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: parlor }
      containers:
        - name: parlor
          image: parlor
          ports: [{ name: http, containerPort: 3000 }]
          envFrom: [{ configMapRef: { name: parlor-settings } }]
          env:
            - name: NATS_PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-nats, key: password } }
          startupProbe:
            httpGet: { port: http, path: /healthz }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { port: http, path: /healthz }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { port: http, path: /readyz }
            periodSeconds: 5
            timeoutSeconds: 6
          # Time for the ingress to stop sending new connections.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
          # No CPU limit: throttling would hold up every move in the process.
          resources: { requests: { cpu: 200m, memory: 192Mi }, limits: { memory: 512Mi } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: tmp, mountPath: /tmp }]
      volumes: [{ name: tmp, emptyDir: {} }]
