profiles:
- match: {image: "*postgres:*"}
  set: {run-for: 10s, exit-code: "1,0"}
