# iron-ring.log has one slip: at 20:16, Brannoch adds 6 to his attack where his might is 4.
ruleset: iron-ring
combatants:
  - id: brannoch
    name: Brannoch
    sheet: { might: 4, armour: 13, vigour: 22, weapons: [{ name: Maul, damage: 2d6 }] }
  - id: sefa
    name: Sefa
    sheet:
      might: 2
      speed: 3
      armour: 15
      vigour: 18
      weapons: [{ name: Spear, damage: 1d8 }, { name: Knife, damage: 1d4 }]
