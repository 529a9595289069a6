import { isInstalled } from './loader.js';

/**
 * Tells of each installed file that the program imports. Node has no event for that before version 22, and a wrapped
 * `fs` would show in stack traces. But the loader turns each URL into a path, and to do so it asks for the host name.
 */
export function watchImports(onImport: (url: string) => void): () => void {
  const original = Object.getOwnPropertyDescriptor(URL.prototype, 'hostname');
  function get(this: URL): string {
    const { href } = this;
    if (/^file:[^?#]*\.m?js$/.test(href) && isInstalled(href)) onImport(href);
    return original?.get?.call(this);
  }
  Object.defineProperty(URL.prototype, 'hostname', { ...original, get });
  return () => Object.defineProperty(URL.prototype, 'hostname', { ...original });
}
