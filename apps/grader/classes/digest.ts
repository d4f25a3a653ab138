export async function digestOf(value: unknown): Promise<string> {
  const text = JSON.stringify(value, (_, inner) => {
    if (inner instanceof Uint8Array) return inner.toBase64();
    return inner instanceof Set || inner instanceof Map ? [...inner] : inner;
  });
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new Uint8Array(bytes, 0, 12).toHex();
}
