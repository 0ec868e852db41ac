import type { Path } from '#engine';
import { formulaOf } from './compile';
import { shown, type Scene } from './formula';
import type { Scope } from './scope';

/** A sentence with formulas in braces. `{actor}` is a fighter's name. */
export function templateOf(text: string, scope: Scope, path: Path): (scene: Scene) => string {
  const pieces = text.split(/\{([^{}]*)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const whose = `${piece.trim()}.name`;
    return formulaOf(scope.has(whose) ? whose : piece, scope, path, 'number', 'truth', 'word', 'list');
  });
  const told = (value: unknown) => (Number.isInteger(value) ? String(value) : shown(value));
  return (scene) => pieces.map((piece) => (typeof piece === 'string' ? piece : told(piece.of(scene)))).join('');
}
