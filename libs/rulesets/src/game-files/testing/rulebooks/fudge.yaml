# Fate dice rolled against each other at once, a chosen approach, shifts of stress, and a boost that is used up.
id: fudge
name: Fudge Fracas
sheet:
  forceful: 2
  quick: 1
  clever: 1
counters: [stress]
downWhen: stress > 5
statuses:
  boosted:
actions:
  attack:
    rule: Both roll 4dF and an approach. The target takes the difference as stress. A tie gives the attacker a boost of +2.
    verb: attacks
    choose: { approach: [forceful, quick, clever] }
    steps:
      - { roll: attack, dice: '4dF + actor[approach] + 2 * boosted' }
      - { remove: boosted, from: actor }
      - { roll: defence, dice: 4dF + target.quick, by: target }
      - { value: shifts, is: 'max(0, attack - defence)' }
      - { add: shifts, to: target.stress }
      - { if: attack == defence, give: boosted, to: actor }
