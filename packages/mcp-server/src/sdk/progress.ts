/** The notification that carries a call's latest line. */
export type ProgressNotification = {
  readonly method: 'notifications/progress';
  readonly params: { readonly progressToken: string | number; readonly progress: number; readonly message: string };
};

/** Sends each line as progress, if the request asked for any. A client that has gone is no failure. */
export function progressSender(
  progressToken: string | number | undefined,
  notify: (notification: ProgressNotification) => Promise<void>,
): ((message: string) => void) | undefined {
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return (message) => {
    notify({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    );
  };
}
