# Spells from a list, each with its price and cooldown; a save that only the target rolls; several targets; a bonus action.
id: spellfire
name: Spellfire
sheet:
  power: 2
  will: 1
  spells:
    list: { damage: dice, mana: 1, cooldown: 0 }
exampleSheet:
  spells:
    - { name: Spark, damage: 1d4, mana: 0 }
    - { name: Ice Lance, damage: 2d6, mana: 3, cooldown: 2 }
health: 12 + 2 * will
resources:
  mana: 6 + power
slots: { main: 1, bonus: 1 }
lastRound: { round: 12, highest: hp }
statuses:
  asleep: { turns: 1, skipsTurn: yes }
actions:
  cast:
    rule: Roll 3d6, keep the best two and add power. On 9 or more the spell deals its damage.
    verb: casts at
    usual: yes
    choose: { spell: spells }
    cost: { mana: spell.mana }
    cooldown: spell.cooldown
    steps:
      - { roll: casting, dice: 3d6 + power, keepHighest: 2 }
      - { value: hit, is: casting >= 9 }
      - { if: hit, roll: damage, dice: spell.damage }
      - { hurt: target, by: damage }
  lullaby:
    rule: For 2 mana, the target must roll 11 or more on a d20 plus will, or lose a turn.
    verb: sings a lullaby to
    cost: { mana: 2 }
    steps:
      - { roll: save, dice: d20 + target.will, by: target }
      - { if: save < 11, give: asleep, to: target }
  firestorm:
    rule: Once a fight, up to three foes take 1d10, or half if they roll 11 or more on a d20.
    verb: calls a firestorm on
    uses: 1
    mostTargets: 3
    steps:
      - { roll: fire, dice: d10 }
      - each:
          - { roll: save, dice: d20, by: target }
          - { hurt: target, by: 'save >= 11 ? fire / 2 : fire' }
  potion:
    rule: Twice a fight, as a bonus action, a potion restores 4.
    verb: drinks a potion
    takes: bonus
    uses: 2
    steps:
      - { heal: actor, by: 4 }
