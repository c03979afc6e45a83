## Clocks

menu-clock = Часы: счётчик с пределом на карточке
usage-clock =
    Завести часы: <code>/clock Тревога 6</code>, сдвинуть: <code>/clock Тревога +1</code>, убрать: <code>/clock -Тревога</code>. Часы, заведённые в личном чате, видят только мастера.
no-clocks = Часов за столом нет.
clock-face = { $secret ->
    [yes] 🔒
   *[no] ⏱
} <b>{ $name }</b> { BAR($value, $limit) } { $value }/{ $limit }
clock-changed = ⏱ <b>{ $name }</b> { BAR($value, $limit) } { $value }/{ $limit }{ $moved ->
    [0] {""}
   *[other] {" "}({ SIGNED($moved) })
}{ $full ->
    [yes] {" "}— 🔔 часы заполнены!
   *[no] {""}
}{ $secret ->
    [yes] {" "}· видят только мастера
   *[no] {""}
}
clock-removed = ⏱ Часы «{ $name }» убраны.
clock-hidden = ⏱ Часы «{ $name }» теперь видят только мастера.
secret-clock-changed = 🔒 Готово. Тайные часы покажет /clock в личном чате.
button-tick = { SIGNED($change) } { $name }
step-set-clock = правка часов
step-remove-clock = удаление часов
refusal-no-such-clock = Часов «{ $word }» нет. Чтобы завести их, назовите число делений: <code>/clock { $word } 6</code>. Все часы покажет /clock.
refusal-too-many-clocks = За столом уже { $limit } часов, это предел. Уберите ненужные: <code>/clock -Название</code>.
refusal-clock-size = У часов может быть от 1 до { $limit } делений.
refusal-clock-out-of-range = Часы «{ $name }» идут от 0 до { $limit }, а выходит { $value }. Поставить их заново: <code>/clock { $name } 0/{ $limit }</code>.

## Chapters

menu-chapter = Начать главу летописи
usage-chapter = Начать новую главу: <code>/chapter Маяк</code>. Главы становятся оглавлением летописи (/export).
chapter-begun = 📖 <b>Глава «{ $title }»</b>
chapter-now = 📖 Идёт глава «{ $title }».
step-begin-chapter = начало главы
refusal-same-chapter = Глава «{ $title }» уже идёт.

## The table's notes

menu-notes = Заметки стола, часы и глава
usage-notes = Добавить заметку для всего стола: <code>/note +ключ у трактирщика</code>, убрать: <code>/note -ключ</code>. Заметки из личного чата видят только мастера.
no-table-notes = Общих заметок пока нет.
table-note-line = { $secret ->
    [yes] 🔒
   *[no] 📌
} { $text }
table-note-changed = 📌 { $added ->
    [yes] В заметках стола (/notes)
   *[no] Заметка стола убрана
}: { $text }{ $secret ->
    [yes] {" "}· видят только мастера
   *[no] {""}
}
button-notes = 📌 Заметки стола
step-table-note = заметка стола
refusal-which-table-note = Не пойму, какую заметку стола убрать. { HAS($notes) ->
    [yes] Напишите её целиком; все заметки покажет /notes.
   *[no] Здесь их нет: общие убирают в группе, а тайные — в личном чате.
}

## /recap

menu-recap = Что было после моего поста
usage-recap = /recap расскажет, что случилось после вашего последнего поста, а <code>/recap всё</code> — последние события вообще.
recap-heading = 🕰 <b>{ $whole ->
    [yes] Последние события
   *[no] После вашего последнего поста
}</b>
recap-nothing = 🕰 После вашего последнего поста в игре ничего не изменилось.
recap-cut = <i>Начало сюда не поместилось; оно есть в летописи: /export</i>
recap-rounds = ⚔️ { $several ->
    [yes] Прошли раунды { $first }–{ $last }.
   *[no] Прошёл раунд { $first }.
}
recap-post = 💬 { $name }: <i>{ $text }</i>
button-recap = 🕰 Что было без меня
button-recap-all = 🕰 Что было раньше
