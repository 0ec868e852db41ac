import {
  combatantSchema,
  field,
  foesOf,
  inQuotes,
  MAIN,
  named,
  targetsOf,
  type Action,
  type Declared,
  type Table,
} from '#engine';
import { defineAction, type Sonder } from './game';
import { contested, launch, launchFields } from './launch';
import { severalTargets } from './melee-options';
import { pairing, type Spell } from './sheet';
import { requireWithin } from './strike';

const fields = {
  spell: field.name().optional().describe('A name on the sheet.'),
  skill: field.name().optional().describe('For a spell that is on no sheet: what it rolls with Mind.'),
  ...severalTargets,
  save: pairing.optional().describe('What the targets must roll.'),
  combatant: combatantSchema.optional().describe("Who is summoned, on the caster's side."),
  ...launchFields,
};

type Casting = Declared<typeof fields>;

export const spell = defineAction({
  summary: 'Cast a spell: an attack, a save for one target or an area, or a summons.',
  verb: (action) => (targetsOf(action as Action).length > 0 ? 'casts a spell at' : 'casts a spell'),
  timing: 'turn',
  slots: [MAIN],
  fields,
  catchesActor: true,
  ...contested,
  gmOnly(action, fight) {
    if (action.combatant) return 'bring in what is summoned';
    const spells = fight.combatants.find(({ id }) => id === action.actor)?.sheet.spells;
    return spells ? contested.gmOnly(action as Action) : 'allow a spell that is on no sheet';
  },
  offers(fight, actor) {
    const foes = foesOf(fight, actor).map(({ id }) => id);
    return (actor.sheet.spells ?? []).flatMap(({ name, kind, area }) => {
      const singly = kind === 'summons' ? [] : foes.map((target) => ({ spell: name, target }));
      return area && foes.length > 1 ? [{ spell: name, targets: foes.slice(0, 20) }, ...singly] : singly;
    });
  },

  resolve(table, action) {
    const cast = chosenSpell(table, action);
    if (cast.kind === 'summons') return summon(table, action, cast);
    table.require('spell', !action.combatant, () => `${cast.name} summons nobody.`);

    const targets = [...new Set(targetsOf(action as Action))];
    const against = cast.kind === 'save' ? (action.save ?? cast.save) : undefined;
    table.require('spell', targets.length > 0, () => `${cast.name} needs a target.`);
    table.require(
      'spell',
      targets.length < 2 || (cast.kind === 'save' && cast.area === true),
      () => `${cast.name} has one target only.`,
    );
    table.require(
      'spell',
      cast.kind === 'attack' || against !== undefined,
      () => `${cast.name} needs a save to be named.`,
    );
    table.require(
      'spell',
      cast.kind === 'save' || !action.save,
      () => `${cast.name} is an attack, and forces no save.`,
    );
    if (cast.range !== undefined)
      for (const id of targets.filter((each) => each !== action.actor))
        requireWithin(table, 'spell', cast.name, cast.range, id);

    launch(
      table,
      action as Action,
      targets,
      { stat: 'mind', skill: cast.skill },
      {
        kind: against ? 'save' : 'ranged',
        against,
        harm: cast.harmless ? undefined : { damageType: cast.damageType },
        status: cast.status === undefined ? undefined : { name: cast.status, turns: cast.duration },
      },
    );
  },
});

/** A sheet need not list its spells. The action then describes the spell itself. */
function chosenSpell(table: Table<Sonder>, action: Casting): Spell {
  const { name: caster, sheet } = table.actor;
  const name = action.spell === undefined ? 'The spell' : inQuotes(action.spell);
  const known = action.spell === undefined ? undefined : named(sheet.spells ?? [], action.spell, table.fight);
  if (known) return known;
  table.require('spell', !sheet.spells, () => `${caster} must name a spell from the sheet.`);
  table.unchecked('spell', `${name} is on no sheet, and is taken as it was declared.`);
  const kind = action.combatant ? 'summons' : action.save ? 'save' : 'attack';
  return { name, kind, skill: action.skill ?? action.spell ?? name, area: true, damageType: 'magic' };
}

/** The engine brings in whoever the action's `combatant` names. */
function summon(table: Table<Sonder>, { combatant }: Casting, { name }: Spell): void {
  const { side } = table.actor;
  table.require('spell', combatant !== undefined, () => `${name} needs the combatant that it summons.`);
  const allied = combatant === undefined || combatant.side === side;
  table.require('spell', allied, () => `What ${name} summons must join its caster's side, "${side}".`);
}
