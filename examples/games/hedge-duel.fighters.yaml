# hedge-duel.log has one slip: at 19:14, a total of 9 is called a strong hit.
ruleset: hedge-duel
combatants:
  - { id: nettle, name: Nettle, sheet: { craft: 2 } }
  - { id: agnes, name: Agnes, sheet: { craft: 1 } }
