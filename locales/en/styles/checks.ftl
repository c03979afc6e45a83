usage-check = Who, which attribute and what it must reach: <code>/check all perception difficulty=4</code>. I roll at once. To let the players roll: /ask
usage-ask = Who, which attribute and what it must reach: <code>/ask all perception difficulty=4</code>. The players roll, and at the deadline I roll for the rest. For a deadline of its own: <code>deadline=2h</code>
refusal-which-attribute = Name one attribute (might, agility or perception) or one of the table's own stats: <code>/ask all perception difficulty=4</code>
