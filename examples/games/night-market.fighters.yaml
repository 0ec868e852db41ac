# night-market.log has one slip: at 23:09, Juno rolls six dice where her brawl is 5.
ruleset: night-market
combatants:
  - { id: juno, name: Juno, sheet: { brawl: 5, reflex: 4, body: 3 } }
  - { id: osk, name: Osk, sheet: { brawl: 4, reflex: 3, body: 4 } }
