### Sheets: names, descriptions, the table's own stats and who plays whom.

rule-stats = the table's own numbers on every sheet, parted by commas
refusal-stat-is-a-key = “{ $word }” is already a key in this game. Give the stat another name.
refusal-stat-twice = The stat “{ $word }” is named twice. Keep one.
refusal-stat-not-a-word = “{ $word }” will not do as a name: use words with no digits or signs, parted by commas. Numbers come later: <code>/set Mary wits=2</code>
refusal-nobody-left = Nobody is left after “except”. Check the names.
