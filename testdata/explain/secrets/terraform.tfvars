password = "CANARY-newer"
settings = { CANARY-key-two = "CANARY-value-two" }
