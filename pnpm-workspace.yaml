packages:
  - apps/*
  - packages/*
  - tooling/*

# Published packages name their dependencies by plain ranges, since `npm pack` leaves `workspace:` and `catalog:` as they are.
linkWorkspacePackages: true
saveWorkspaceProtocol: false

allowBuilds:
  esbuild: false

catalog:
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/sdk": ^1.32.0
  commander: ^14.0.3
  fast-check: ^4.0.0
  tsx: ^4.23.16
  yargs: ^17.7.3
  zod: ^4.6.0
