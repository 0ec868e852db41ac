# yaml-language-server: $schema=../../docs/game.schema.json
format: 1
id: iron-ring
name: The Iron Ring
summary: Pit fights on a d20 against armour, with advantage and damage dice.
credit: Written for encounter-log, as an example.

sheet:
  might: { min: -2, max: 8 }
  speed: 0
  armour: { min: 5, max: 25, words: [ac] }
  vigour: { min: 1, max: 200 }
  weapons:
    list: { damage: dice }
exampleSheet:
  might: 3
  armour: 13
  vigour: 20
  weapons:
    - { name: Longsword, damage: 1d8 }
    - { name: Maul, damage: 2d6 }
health: vigour

initiative: { dice: d20 + speed, ties: [speed] }

rules:
  attack: A d20 plus might must reach the target's armour. A natural 20 is a critical hit, and a natural 1 misses.
  damage: A hit deals the weapon's dice plus might, and at least 1. A critical hit rolls twice the dice.

statuses:
  prone: { turns: 1, countedBy: giver }
  dodging: { turns: 1, ends: start }

actions:
  attack:
    verb: attacks
    choose: { weapon: weapons }
    steps:
      - roll: attack
        dice: d20 + might
        advantage: target.prone
        disadvantage: target.dodging
        words: ['# to hit']
      - value: result
        grades:
          - critical: attack.natural == 20
          - hit: attack.natural > 1 and attack >= target.armour
          - miss: otherwise
      - if: result != miss
        rule: damage
        then:
          - roll: damage
            dice: weapon.damage + might
            doubleDice: result == critical
          - value: damage
            is: max(1, roll)
          - hurt: target
            by: damage

  trip:
    rule: Both roll a d20 plus might. If the attacker's is higher, attacks on the target have advantage until the attacker's next turn is over.
    verb: tries to trip
    words: [sweep]
    steps:
      - { roll: shove, dice: d20 + might }
      - { roll: footing, dice: d20 + target.might, by: target }
      - { value: success, is: shove > footing }
      - { if: success, give: prone, to: target }

  dodge:
    rule: Attacks on someone who dodges have disadvantage until that fighter's next turn.
    verb: dodges
    words: [take the dodge, full dodge, dodge this turn]
    steps:
      - { give: dodging, to: actor }

  second-wind:
    rule: Once a fight, a fighter may spend their turn to regain 1d10 vigour.
    verb: catches a second wind
    uses: 1
    steps:
      - { roll: healing, dice: d10 }
      - { heal: actor, by: healing }

examples:
  - name: A critical hit with a maul rolls four dice
    actions:
      - { type: initiative, actor: ash, rolls: { initiative: 15 } }
      - { type: initiative, actor: bo, rolls: { initiative: 4 } }
      - type: attack
        actor: ash
        target: bo
        weapon: maul
        rolls: { attack: 20, damage: [1, 2, 3, 4] }
        expect: { result: critical, damage: 13 }
    after:
      bo: { hp: 7 }
