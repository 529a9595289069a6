import type { Store } from './store/store.js';

/** What a transport may add to a service before its first call, so that a server loads only what its settings use. */
export interface Sharing {
  /** In memory, unless the HTTP handler has connected the settings' `store`. */
  store: Store;
}
