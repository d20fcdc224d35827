/** Input that the rules refuse. Programs read `code`; `message` names the cause for a person. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Whether what was refused may be right, and come from a later version of Sixfold. */
export function needsNewerVersion({ code }: RuleError): boolean {
  return code === 'unknown-rules' || code === 'unknown-puzzle';
}

export function malformedGame(message: string): RuleError {
  return new RuleError('malformed-game', message);
}

const LONGEST_QUOTE = 40;

/** Shows a piece of refused input in a message, without echoing all of a huge one. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
