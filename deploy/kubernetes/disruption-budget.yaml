apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sudokud
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: sudokud }
