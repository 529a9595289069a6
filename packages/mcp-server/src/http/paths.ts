/** For a URL at or below `/approvals`, the rest of its path. The handler may be mounted under any prefix. */
export function approvalsPath(url: string): string | undefined {
  const found = /^[a-z]+:\/\/[^?]+?\/approvals(?:\/([^?]*))?(?:\?|$)/.exec(url);
  return found ? (found[1] ?? '') : undefined;
}

/** Whether a URL asks for the metadata that leads a client to the issuer. */
export function isMetadataPath(url: string): boolean {
  return /^[a-z]+:\/\/[^/]*\/\.well-known\/oauth-protected-resource(\/|\?|$)/.test(url);
}
