import { RuleError } from '../rule-error';

export function refusalOf(attempt: () => unknown): { code: string; message: string } | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof RuleError) return { code: error.code, message: error.message };
    throw error;
  }
}
