const MAX_REMEMBERED = 16;

/** Makes a value once for each key. A `Map` keeps those used last, and a `WeakMap` each for as long as its key lives. */
export function remember<Key, Value>(
  cache: Map<Key, Value> | WeakMap<Key & object, Value>,
  key: Key,
  make: () => Value,
): Value {
  const known = cache as Map<Key, Value>;
  const value = known.has(key) ? known.get(key)! : make();
  known.delete(key);
  known.set(key, value);
  if (known.size > MAX_REMEMBERED) known.delete(known.keys().next().value!);
  return value;
}

/** For a pure function of one value that never changes, such as a record, a state or a manifest. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => remember(known, key, () => compute(key));
}
