import { Refusal } from '#refusal';

export type Path = readonly PropertyKey[];

export interface Problem {
  /** Such as `actions[2].rolls.hit`. Empty for the whole document. */
  readonly field: string;
  readonly message: string;
}

export const MOST_PROBLEMS = 20;

/** What was sent cannot be understood. A breach of the rules is never one of these. */
export class InputError extends Refusal {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const shown = problems.slice(0, MOST_PROBLEMS);
    const lines = shown.map(({ field, message }) => (field === '' ? message : `${field}: ${message}`));
    super('invalid', lines.join('\n'), { field: shown[0]?.field, errors: shown });
    this.problems = shown;
  }

  static at(path: Path, message: string): InputError {
    return new InputError([problemAt(path, message)]);
  }
}

export function problemAt(path: Path, message: string): Problem {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step).slice(0, 60)}`));
  // People count actions from 1, and a path counts them from 0.
  const [list, index] = path;
  const place = list === 'actions' && typeof index === 'number' ? ` (action ${index + 1})` : '';
  return { field: steps.join('').replace(/^\./, ''), message: message + place };
}
