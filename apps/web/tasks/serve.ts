import { staticFile } from "./static_file.ts";

Deno.serve(
  { hostname: "127.0.0.1", port: Number(Deno.args[0] ?? 8000) },
  ({ url }) => staticFile("dist/web", new URL(url).pathname),
);
