process.argv.splice(2, 0, 'crawl');
await import('./mcp-risk.mjs');
