repo:
  namespace: rushmem
  api: v2.0
