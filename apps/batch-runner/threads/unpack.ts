// The work of the thread that unpacks an archive.

import { createReadStream } from "node:fs";
import { createGunzip } from "node:zlib";
import { type ChannelMemory, ChannelWriter, SLOT_BYTES } from "./channel.ts";

export interface Unpacking {
  archive: string;
  memory: ChannelMemory;
}

export async function unpack({ archive, memory }: Unpacking): Promise<void> {
  const writer = new ChannelWriter(memory);
  try {
    const file = createReadStream(archive, { highWaterMark: SLOT_BYTES });
    const gunzip = createGunzip({ chunkSize: SLOT_BYTES });
    file.on("error", (error) => gunzip.destroy(error));
    await new Promise((resolve, reject) => {
      file.pipe(gunzip).on("end", resolve).on("error", reject).on("data", (chunk) => {
        gunzip.pause();
        writer.write(chunk).then(() => gunzip.resume());
      });
    });
    // zlib stops without a word at what is no archive, such as a second one whose start is damaged.
    await writer.close(file.bytesRead > 0 && gunzip.bytesWritten === file.bytesRead);
  } catch {
    await writer.close(false);
  }
}
