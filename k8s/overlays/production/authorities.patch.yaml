# The certificates to trust, without the servers' keys.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    spec:
      containers:
        - name: parlor
          volumeMounts: [{ name: authorities, mountPath: /etc/parlor, readOnly: true }]
      volumes:
        - name: authorities
          projected:
            sources:
              - secret: { name: parlor-postgres-tls, items: [{ key: ca.crt, path: postgres.crt }] }
              - secret: { name: parlor-nats-tls, items: [{ key: ca.crt, path: nats.crt }] }
              - secret: { name: parlor-redis-tls, items: [{ key: ca.crt, path: redis.crt }] }
