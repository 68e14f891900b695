// Makes the requests of api/clients.py with Node's fetch: one JSON line in, one JSON line out.
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const { url, ...options } = JSON.parse(line);
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(30_000) });
  const headers = Object.fromEntries(response.headers);
  console.log(JSON.stringify({ status: response.status, headers, body: await response.text() }));
}
