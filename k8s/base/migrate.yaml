apiVersion: batch/v1
kind: Job
metadata:
  name: parlor-migrate
  labels: { app.kubernetes.io/name: parlor, parlor/tier: service }
spec:
  backoffLimit: 8
  # A Job cannot be changed, so it clears itself away for the next version's.
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels:
        app.kubernetes.io/name: parlor
        app.kubernetes.io/component: migrate
        parlor/uses-postgres: 'true'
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
      restartPolicy: Never
      containers:
        - name: parlor
          image: parlor
          args: [migrate]
          envFrom: [{ configMapRef: { name: parlor-settings } }]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-postgres, key: password } }
          resources: { requests: { cpu: 200m, memory: 256Mi }, limits: { memory: 512Mi } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
