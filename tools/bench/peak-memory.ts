// Preloaded into a command, to report its peak resident memory as it exits.
process.on("exit", () => console.error(process.resourceUsage().maxRSS));
