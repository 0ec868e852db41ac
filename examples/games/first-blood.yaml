# yaml-language-server: $schema=../../docs/game.schema.json
format: 1
id: first-blood
name: First Blood
summary: A fencing bout on a d20.
credit: Written for encounter-log, as an example.

sheet:
  skill: { min: 0, max: 10 }
  guard: { min: 0, max: 10 }
  stamina: { min: 1, max: 20, default: 3 }
exampleSheet: { skill: 3, guard: 2 }
health: stamina

houseRules:
  baseNeeded: { default: 11, min: 0, max: 1000, says: The roll that a touch needs between equals. }
  tiesTouch: { default: yes, says: Whether a roll of exactly what is needed touches. }

rules:
  touch: A d20 must reach 11, plus the target's guard, less the attacker's skill. A touch costs 1 stamina.
  winded: Whoever rolls a 1 cannot lunge on their next turn.

statuses:
  winded: { turns: 1, prevents: [lunge] }

actions:
  lunge:
    rule: touch
    summary: Try for a touch.
    verb: lunges at
    hints: [thrust, stab, flick]
    steps:
      - value: needed
        is: baseNeeded + target.guard - skill
        modifiers: subtract
        explain: 'needs {needed}: {working}'
      - roll: touch
        dice: d20
      - value: touch
        is: 'roll == needed ? tiesTouch : roll > needed'
        explain: "rolled {roll}: {touch ? 'a touch' : 'a miss'}"
        words:
          yes: [touch, touché, it lands]
          no: [miss, parried, no touch]
      - if: touch
        hurt: target
        by: 1
      - if: roll == 1
        give: winded
        to: actor

examples:
  - name: A 10 is just enough against guard 2 with skill 3
    actions:
      - { type: lunge, actor: ash, target: bo, rolls: { touch: 10 }, expect: { needed: 10, touch: yes } }
    after:
      bo: { hp: 2 }
  - name: A 1 costs the next lunge
    actions:
      - { type: lunge, actor: ash, target: bo, rolls: { touch: 1 } }
      - { type: lunge, actor: bo, target: ash, rolls: { touch: 2 } }
      - { type: lunge, actor: ash, target: bo, rolls: { touch: 20 }, breaks: winded }
