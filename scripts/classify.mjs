process.argv.splice(2, 0, 'classify');
await import('./mcp-risk.mjs');
