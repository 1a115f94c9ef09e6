import { Store } from "../git/store.js";

export async function withStore<Value>(use: (store: Store) => Promise<Value>): Promise<Value> {
  const store = await Store.create();
  return use(store).finally(() => store.close());
}
