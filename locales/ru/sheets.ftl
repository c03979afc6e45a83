### Sheets: names, descriptions, the table's own stats and who plays whom.

rule-stats = свои числа на каждом листе, через запятую
refusal-stat-is-a-key = Слово «{ $word }» в этой игре уже ключ. Назовите характеристику иначе.
refusal-stat-twice = Характеристика «{ $word }» названа дважды. Оставьте одну.
refusal-stat-not-a-word = «{ $word }» не годится в названия: нужны слова без цифр и знаков, через запятую. Числа задаются потом: <code>/set Маша смекалка=2</code>
refusal-nobody-left = После «кроме» никого не осталось. Проверьте список имён.
