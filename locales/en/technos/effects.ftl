### Where a key of an entry does act.

idle-only-on-hit = it acts on a hit, so it is for a weapon, a rune or a spell
idle-needs-ward = it goes with “ward”, or with a spell of <code>type=ward</code>
idle-only-held = it is only for weapons and shields
idle-only-ranged = it is only for a weapon of <code>type=ranged</code>
idle-only-implant = it is only for an item of <code>type=implant</code>
idle-only-boost = a target’s numbers are changed by a spell of <code>type=boost</code> or by an effect in “inflicts”, and “bonus” adds to the spell’s own roll
idle-only-attack = damage is for spells of <code>type=attack</code> and <code>type=boost</code>
idle-only-heal = healing is for a spell of <code>type=heal</code>
idle-only-lasting = what lasts is a boost, an attack with “damage” or a cure with “healing”
idle-not-for-ward = a ward only stops an attack on its caster
idle-only-spreading = only attacks, cures and boosts act on several
idle-not-with-radius = “radius” already takes in all who stand within it
