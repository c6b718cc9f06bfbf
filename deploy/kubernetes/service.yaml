apiVersion: v1
kind: Service
metadata:
  name: sudokud
spec:
  selector: { app.kubernetes.io/name: sudokud }
  ports:
    - { name: http, port: 80, targetPort: http }
