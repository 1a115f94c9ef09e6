const MAX_REMEMBERED = 16;

/** Makes a value once for each key. Only those used last are kept. */
export function remember<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.has(key) ? cache.get(key)! : make();
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > MAX_REMEMBERED) cache.delete(cache.keys().next().value!);
  return value;
}
