### Sheets: names, descriptions, the table's own stats and who plays whom.

rule-stats = свои числа на каждом листе, через запятую
refusal-stat-is-a-key = Слово «{ $word }» в этой игре уже ключ. Назовите характеристику иначе.
refusal-stat-twice = Характеристика «{ $word }» названа дважды. Оставьте одну.
refusal-stat-not-a-word = «{ $word }» не годится в названия: нужны слова без цифр и знаков, через запятую. Числа задаются потом: <code>/set Маша смекалка=2</code>
refusal-nobody-left = После «кроме» никого не осталось. Проверьте список имён.
refusal-same-name = Это имя у персонажа уже есть: { $name }.
refusal-new-name-taken = Имя «{ $name }» за столом уже занято. Выберите другое.
refusal-one-name-at-a-time = Ключ «{ KEY($key) }» задаётся одному персонажу за раз. Назовите одного.
refusal-same-player = { CAP(ACC($name)) } и так ведёт тот, кого вы назвали. Ничего не изменилось.
refusal-which-member = Участников с именем «{ $word }» несколько. Назовите @имя_пользователя или ответьте этой командой на сообщение нужного.
refusal-on-both-sides = { $name } не может стоять по обе стороны. Оставьте это имя с одной.
refusal-two-sides-needed = Назовите обе стороны: <code>/fight Рей против Киры</code>

## The sheet

also-called = { COUNT($aliases) ->
    [1] Ещё одно имя
   *[other] Другие имена
}: { $aliases }
played-by = { $role ->
    [companion] Спутник, ведёт { $player }
    [substitute] На подмене играет { $player }
   *[own] Играет { $player }
}
sheet-description = <i>{ $text }</i>
own-stats = { CAP($line) }
figure = { KEY($key, gap: " ") }{ $value ->
    [yes] { "" }
   *[other] { " " }{ VALUE($key, $value) }
}
sheet-standing-orders = ⚙️ Постоянные приказы
experience = Опыт: { $xp }

## Changes

renamed = ✏️ { $was } теперь — <b>{ $name }</b>.
description-changed = ✏️ <b>{ $name }</b>: описание { $erased ->
    [yes] стёрто.
   *[no] записано, его покажет /sheet
}
character-handed-over = 🤝 { CAP(ACC($name)) } теперь ведёт { $member }.{ $several ->
    [yes] { "" }
        Чтобы отдать приказ, назовите персонажа в посте («{ $name } атакует…»), нажмите «Мой ход» или напишите <code>/order { $name }: …</code>
   *[no] { "" }
}
character-taken-back = 🎩 { CAP(ACC($name)) } теперь ведёт мастер.
whose-move = За кого ходите?
button-move-of = ✋ Ход { GEN($name) }
companion-refused = <b>{ $name }</b>: приказ не принят. { $why }
bout-won = 🏆 { COUNT($names) ->
    [1] Побеждает
   *[other] Побеждают
} <b>{ $names }</b>. Стороны снова прежние.

## A new sheet

gender-shown = { $gender ->
    [fixed] Имя не склоняется
    [female] Пишу в женском роде
    [many] Пишу во множественном числе
   *[male] Пишу в мужском роде
}: «ждём { ACC($name) }», «помощь { DAT($name) }».
button-gender = { $gender ->
    [female] Женский род
    [male] Мужской род
   *[fixed] Не склонять
}
refusal-form-without-name = В анкете не нашлось имени. Напишите его сразу после команды или отдельной строкой: <code>Имя: Ярина</code>
form-numbers-left-out = ⚠️ Не стали цифрами листа: { $numbers }. Нужные мастер может завести через <code>/rules характеристики=…</code>
form-values-unfit = ⚠️ В правилах стола такого нет: { $lines }.
form-things-left = ⚠️ Не попало в сумку: { $things }. Выдать это может мастер: /bag
form-story-kept = { $cut ->
    [yes] ⚠️ Остальная анкета не уместилась в описание: записаны первые { $limit } знаков. Заменить его — <code>/set описание=…</code>
   *[no] Остальная анкета записана в описание: /sheet
}

## Growth

growth-due = 📈 { $members }, { $level ->
    [yes] у { GEN($names) } новый уровень. Что он даёт? Другую награду запишет <code>/set { $name } …</code>
   *[no] { DAT($names) } хватает опыта на развитие. Что повысить?
}
growth-menu = Что повысить { DAT($name) }?
advance = { KEY($key) } +1
