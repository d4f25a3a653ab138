import { contentType } from "@std/media-types";

/** `path` is that of a parsed address, which has no `..` left in it. The repack's file server does not load. */
export async function staticFile(folder: string, path: string): Promise<Response> {
  const name = path.replace(/\/$/, "/index.html"),
    file = await Deno.open(folder + name).catch(() => undefined);
  const headers = {
    "content-type": contentType(name.slice(name.lastIndexOf("."))) ?? "application/octet-stream",
  };
  return file
    ? new Response(file.readable, { headers })
    : new Response("Not found", { status: 404 });
}
