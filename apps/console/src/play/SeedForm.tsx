import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { sideIn } from '../fight/outcome';
import { useFormDraft } from '../forms/use-form-draft';
import { Form, Select, TextField } from '../ui';

/** Offered until the first die is drawn, for the sides that have not added theirs. */
export function SeedForm() {
  const { path, fight } = useFight();
  const draft = useFormDraft(`seed.${fight.id}`, { seed: '', chosen: '' });
  const { seed, chosen } = draft.value;
  const current = fight.seeds.at(-1);
  const mine = fight.combatants.filter(({ id }) => fight.you.actsFor.includes(id)).map(({ side }) => side);
  const sides = [...new Set(mine)].filter((one) => !current?.sideSeeds.some(({ side }) => side === one));
  const side = sides.includes(chosen) ? chosen : (sides[0] ?? '');
  const add = useWrite(() => post(`${path}/seeds`, { seed, side }), draft.drop);
  if (!current || current.spent || current.drawn > 0 || sides.length === 0) return null;
  return (
    <details>
      <summary>Add words of your own to the dice</summary>
      <Form labels={{ seed: 'Any words' }} write={add} onSubmit={add.mutate} submit="Add them">
        <p className="muted small">
          They are mixed into every roll, so the service cannot have picked a seed that suits one side.
        </p>
        {sides.length > 1 && (
          <Select
            label="Side"
            choices={sides.map((one) => [one, sideIn(fight.state, one)])}
            value={side}
            onChange={draft.field('chosen').onChange}
          />
        )}
        <TextField label="Any words" required {...draft.field('seed')} />
      </Form>
    </details>
  );
}
