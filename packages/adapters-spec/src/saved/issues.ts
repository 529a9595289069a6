import type * as z from 'zod';

/** One mistake in a saved catalog. */
export interface CatalogIssue {
  /** The keys and indexes that lead to it, from which a caller can find its line. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** Gives zod's issues one place and one cause each. */
export function flattenIssues(issues: readonly z.core.$ZodIssue[], base: CatalogIssue['path'] = []): CatalogIssue[] {
  return issues.flatMap((issue): CatalogIssue[] => {
    const path = [...base, ...issue.path.map((step) => (typeof step === 'number' ? step : String(step)))];
    if (issue.code === 'unrecognized_keys') {
      return issue.message.split('\n').map((message, index) => ({ path: [...path, issue.keys[index] ?? ''], message }));
    }
    const closest = issue.code === 'invalid_union' ? closestBranch(issue.errors, path) : undefined;
    return closest ?? [{ path, message: issue.message }];
  });
}

// Of the branches whose type was right, the one with fewest mistakes is what its author meant.
function closestBranch(
  branches: readonly z.core.$ZodIssue[][],
  path: CatalogIssue['path'],
): CatalogIssue[] | undefined {
  return branches
    .filter((issues) => !issues.some((issue) => issue.code === 'invalid_type' && issue.path.length === 0))
    .map((issues) => flattenIssues(issues, path))
    .sort((a, b) => a.length - b.length)[0];
}
