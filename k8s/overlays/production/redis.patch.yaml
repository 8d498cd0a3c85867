apiVersion: apps/v1
kind: Deployment
metadata: { name: parlor-redis }
spec:
  template:
    spec:
      containers:
        - name: redis
          args:
            [
              --port,
              '0',
              --tls-port,
              '6379',
              --tls-auth-clients,
              'no',
              --tls-cert-file,
              /etc/redis-tls/tls.crt,
              --tls-key-file,
              /etc/redis-tls/tls.key,
            ]
          volumeMounts: [{ name: tls, mountPath: /etc/redis-tls, readOnly: true }]
      volumes: [{ name: tls, secret: { secretName: parlor-redis-tls } }]
