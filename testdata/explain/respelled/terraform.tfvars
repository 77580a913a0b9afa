memory = "1024Mi"
