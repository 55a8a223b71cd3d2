/** An error that a player can meet. The screen words its `reason`, and its message is for the console. */
export class Mishap extends Error {
  readonly reason: 'download' | 'page' | 'picture' | 'canvas';

  constructor(reason: Mishap['reason'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}
