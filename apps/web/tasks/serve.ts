import { serveDir } from "@std/http/file-server";

Deno.serve(
  { hostname: "127.0.0.1", port: Number(Deno.args[0] ?? 8000) },
  (request) => serveDir(request, { fsRoot: "dist/web", quiet: true }),
);
