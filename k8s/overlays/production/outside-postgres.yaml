apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-outside-postgres }
spec:
  podSelector: { matchLabels: { parlor/uses-postgres: 'true' } }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 192.0.2.0/24 # yours: where the database is
      ports:
        - port: 5432 # yours
