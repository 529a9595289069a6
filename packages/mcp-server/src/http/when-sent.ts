/** Calls `done` once, when an event stream ends or its client leaves. Any other response is whole already. */
export function whenSent(response: Response, signal: AbortSignal, done: () => void): Response {
  const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
  if (!isStream || !response.body) {
    done();
    return response;
  }
  const reader = response.body.getReader();
  let isOver = false;
  const finish = (): void => {
    if (isOver) return;
    isOver = true;
    signal.removeEventListener('abort', leave);
    done();
  };
  const leave = (): void => {
    finish();
    reader.cancel().catch(() => {});
  };
  if (signal.aborted) leave();
  else signal.addEventListener('abort', leave);
  const body = new ReadableStream<Uint8Array>({
    pull: async (controller) => {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (value) return controller.enqueue(value);
      finish();
      controller.close();
    },
    cancel: leave,
  });
  return new Response(body, response);
}
