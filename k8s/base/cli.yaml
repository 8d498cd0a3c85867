# A place to run `parlor doctor`, `backup`, `restore` and `rebuild`. It holds every secret, so it is off until needed.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: parlor-cli
  labels: { app.kubernetes.io/name: parlor }
spec:
  replicas: 0
  selector:
    matchLabels: { app.kubernetes.io/name: parlor, app.kubernetes.io/component: cli }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: parlor
        app.kubernetes.io/component: cli
        parlor/uses-postgres: 'true'
        parlor/uses-nats: 'true'
        parlor/uses-redis: 'true'
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: parlor
          image: parlor
          command: [sleep, infinity]
          envFrom: [{ configMapRef: { name: parlor-settings } }]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-postgres, key: password } }
            - name: NATS_PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-nats, key: password } }
            - name: REDIS_PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-redis, key: password } }
            - name: AUTH_SECRET
              valueFrom: { secretKeyRef: { name: parlor-gateway, key: auth-secret } }
            - name: PREVIOUS_AUTH_SECRET
              valueFrom: { secretKeyRef: { name: parlor-gateway, key: previous-auth-secret, optional: true } }
            - name: ADMIN_TOKEN
              valueFrom: { secretKeyRef: { name: parlor-gateway, key: admin-token } }
          resources: { requests: { cpu: 200m, memory: 256Mi }, limits: { memory: 1Gi } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: tmp, mountPath: /tmp }]
      volumes: [{ name: tmp, emptyDir: {} }]
