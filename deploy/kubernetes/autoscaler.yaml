apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: sudokud
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: sudokud }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        # Half of the limit.
        target: { type: AverageValue, averageValue: "1" }
