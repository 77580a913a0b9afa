password = "CANARY-old"
settings = { CANARY-key-one = "CANARY-value-one" }
