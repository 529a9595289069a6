/** A place on the table, in millimetres. */
interface Point {
  x: number;
  y: number;
}

/** Any parameter of this shape is filled in for you, and is not advertised. */
interface Context {
  signal: AbortSignal;
  progress: (message: string) => void;
}

const REACH = 500;

// The module stays loaded, so this lasts from one call to the next.
const arm = { position: { x: 0, y: 0 }, holding: null as string | null };

/**
 * Say where the arm is and what it holds.
 * @effect read
 */
export function status(): typeof arm {
  return arm;
}

/**
 * Move the arm to a point.
 * @param steps How many stops to make on the way.
 * @effect write
 */
export async function moveTo(target: Point, steps = 1, context?: Context): Promise<Point> {
  if (Math.hypot(target.x, target.y) > REACH) throw new Error(`That point is more than ${REACH} mm away.`);
  for (let step = 1; step <= steps; step++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    context?.signal.throwIfAborted();
    context?.progress(`Stop ${step} of ${steps}`);
  }
  arm.position = target;
  return arm.position;
}

/**
 * Pick something up, or let it go.
 * @effect write
 */
export function grip(order: { action: 'close'; item: string } | { action: 'open' }): typeof arm {
  arm.holding = order.action === 'close' ? order.item : null;
  return arm;
}

/** A declaration, for what a signature cannot say: here, the bounds. */
export const beep = {
  description: 'Sound the buzzer.',
  effect: 'write',
  arguments: [{ name: 'times', type: 'positive_integer', maximum: 5, default: 1 }],
  handler: ({ times }: { times: number }): string => 'beep '.repeat(times).trim(),
};
