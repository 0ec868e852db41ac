# first-blood.log has one slip: at 21:09, a 10 is called a touch where 11 is needed.
ruleset: first-blood
combatants:
  - { id: marlowe, name: Marlowe, sheet: { skill: 3, guard: 2 } }
  - { id: isaude, name: Isaude, sheet: { skill: 2, guard: 3 } }
