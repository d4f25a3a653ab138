/** A function that works out its result once for each first argument. */
export function remembered<Key extends object, Rest extends unknown[], Value>(
  work: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!values.has(key)) values.set(key, work(key, ...rest));
    return values.get(key)!;
  };
}
