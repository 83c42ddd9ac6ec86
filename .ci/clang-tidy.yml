Checks: "clang-diagnostic-*,clang-analyzer-*,bugprone-*,performance-*,-bugprone-easily-swappable-parameters"
WarningsAsErrors: "*"
HeaderFilterRegex: "sources/"
