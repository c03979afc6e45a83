### What happens at any table: the engine's common events, the card and the sheet.

## Pieces of grammar

list = { $first } и { $last }
someone = игрок
everyone = { $case ->
    [gent] всех
    [datv] всем
    [accs] всех
    [ablt] всеми
    [loct] всех
   *[nomn] все
}
moment = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}, { $time } { $code ->
    [MSK] МСК
   *[other] ({ $zone })
}
duration-days = { $number } { $number ->
    [one] день
    [few] дня
   *[many] дней
}
duration-hours = { $number } ч
duration-minutes = { $number } мин
duration-seconds = { $number } с

system-doomsday = Судный День
system-duel = Дуэль
system-technos = Текносы и Арканцы
system-styles = Стили боя
system-custom = Своя система

value = { KEY($key) }={ VALUE($key, $value) }
change = { KEY($key, gap: " ") }{ BLANK($before) ->
        [yes] :
       *[no] { " " }{ VALUE($key, $before) } →
    } <b>{ VALUE($key, $after) }</b>
standing = { $status ->
    [dead] 💀{ " " }
    [down] 🩸{ " " }
    [retreated] 🏃{ " " }
    [surrendered] 🏳{ " " }
   *[active] { "" }
}<b>{ $name }</b>{ HAS($max_hp) ->
    [yes] { " " }{ BAR($hp, $max_hp) } { $hp }/{ $max_hp }
   *[no] { "" }
}{ HAS($badges) ->
    [yes] { " " }· { $badges }
   *[no] { "" }
}
intent = { $dice }{ HAS($dice) ->
    [yes] { HAS($orders) ->
        [yes] { " " }→{ " " }
       *[no] { "" }
    }
   *[no] { "" }
}{ $orders }{ HAS($note) ->
    [yes] { " " }· { $note }
   *[no] { "" }
}
order-pass = пас
action-pass = пас

## The table

game-started =
    ⭐ <b>{ TERM("system", $system) }</b>: игра началась. Мастер — { $member }.

    Игроки, создайте персонажей:
    { usage-join }

    Что делать дальше, подскажет /help
game-ended =
    🏁 Игра окончена. Спасибо всем!
    Вернуть её — /undo, начать новую — /newgame, стереть все данные — /forget
joined = 👋 <b>{ $name }</b> в игре: { $figures }{ $waits ->
    [yes] { "" }
        Бой уже идёт. Ввести в него новичка может мастер: <code>/fight { $name }</code>
   *[no] { "" }
}
returned = 👋 <b>{ $name }</b> снова в игре.{ $ignored ->
    [yes] { " " }Персонаж и лист прежние. Чтобы создать другого, попросите мастера: <code>/kick { $name }</code>
   *[no] { "" }
}
left = 🚪 <b>{ $name }</b> выходит из игры. Лист сохранён, вернуться можно командой /join
removed = 🚪 Мастер убирает из игры { ACC($name) }. Если это ошибка — /undo
added = { $fighting ->
    [yes] 👹 В бой { COUNT($names) ->
        [1] вступает
       *[other] вступают
    }{ " " }
   *[no] 👹{ " " }
}<b>{ $names }</b>{ HAS($figures) ->
    [yes] : { $figures }
   *[no] { "" }
}
similar-entries = Цифры взяты обычные, но в наборе стола есть { $entries }. Если нужна запись оттуда — /undo, и повторите команду с её полным именем.
away-changed = { $away ->
    [yes] 💤 { CAP(ACC($name)) } пока не ждём. Отсутствие снимет первая же заявка или /back
   *[no] 👋 <b>{ $name }</b> снова с нами.
}
gm-changed = 🎩 Новый мастер — { $member }. Прежний — { $members }.
gm-left = 🎩 Мастер { $name } больше не в группе.{ $alone ->
    [yes] { " " }Игра сохранена; принять её может любой администратор: /gm
   *[no] { "" }
}
co-gm-changed = 🎩 { $member } { $added ->
    [yes] теперь тоже ведёт игру.
   *[no] больше не ведёт игру.
}
sheet-changed = ✏️ <b>{ $name }</b>: { $changes }
hidden-sheet-changed = ✏️ <b>{ $name }</b>: лист изменён.
table-changed = ⚙️ { CAP($changes) }
status-changed = { $status ->
    [active] 💚 { $name } снова в строю.
    [dead] 💀 { $name } { GENDER($name) ->
        [many] погибают.
       *[other] погибает.
    }
   *[down] 🩸 { $name } без сознания.
}
note-changed = 📝 <b>{ $name }</b>: { $added ->
    [yes] +
   *[no] −
} { $text }
words-changed = 💬 Свои слова для действия «{ TERM("action", $action) }»{ HAS($words) ->
    [yes] : { $words }
   *[no] { " " }забыты.
}
experience-gained = ✨ { $name }: опыт { SIGNED($amount) }, всего { $xp }

## Declaring

declared = <b>{ $actor }</b>: { $intent }
withdrawn = ↩️ <b>{ $actor }</b>: заявка снята.
orders-dropped = ⚠️ Цели больше нет, часть заявки снята у { GEN($names) }.
asked = ❓ { $question }
question-dropped = 👌 Хорошо, это не заявка.
prompted = 👉 { $same ->
    [yes] { $member }, ваш ход.
   *[no] { $member }, ходит <b>{ $actor }</b>.
}
all-declared = ✅ Все заявки собраны. { $members }, можно ставить звезду.
star-doubted = { $nobody ->
    [yes] Заявок ещё нет.
   *[no] Прошлый раунд уже закрылся по сроку, а в этом мы ещё ждём { ACC($awaited) }.
} Всё равно закрыть раунд?

## Fights and time

fight-started = ⚔️ <b>Бой!</b> Сражаются { $names }.
fight-joined = ⚔️ В бой { COUNT($names) ->
    [1] вступает
   *[other] вступают
} { $names }.
round-closed = { $by ->
    [deadline] ⏰ <b>Раунд { $round } — итоги</b> (вышел срок)
   *[other] ⭐ <b>Раунд { $round } — итоги</b>
}
fight-ended = { $ending ->
    [party] 🏆 <b>Бой окончен: победа!</b>
    [enemy] 🏳 <b>Бой окончен: поле осталось за противником.</b>
    [bout] 🏁 <b>Бой окончен.</b>
    [draw] 🏁 <b>Бой окончен: победителей нет.</b>
   *[stopped] 🏁 <b>Мастер останавливает бой.</b>
}
spoils-offered = Выдать опыт за этот бой — по { $amount } каждому?
spoils-withheld = Опыт за этот бой не выдаётся.
deadline-set = ⏰ { HAS($length) ->
    [yes] На раунд даётся { DURATION($length) }.{ HAS($deadline) ->
        [yes] { " " }Этот закроется { $deadline }.
       *[no] { "" }
    }
   *[no] Сроков больше нет: раунд закрывает только мастер.
}
deadline-extended = ⏰ Раунд продлён на { DURATION($seconds) }{ HAS($deadline) ->
    [yes] , до { $deadline }.
   *[no] .
}
outage-excused =
    ⚠️ Бот не работал больше суток, а Telegram так долго сообщений не хранит. Раунд продлён до { $deadline }.
    Если вашей заявки нет в карточке (/status), повторите её.
voice-regained = 🔊 Бот не мог писать в этот чат, поэтому игра стояла на паузе.
reminded = ⏳ { $members }, ждём заявку. Раунд закроется { $deadline }.
paused = ⏸ { $reason ->
    [silence] Два раунда подряд прошли без заявок, игра встаёт на паузу. { $members }, продолжить — /resume
   *[gm] Пауза: время не идёт, заявки принимаются. Продолжить — /resume
}
resumed = ▶️ Игра продолжается.{ HAS($deadline) ->
    [yes] { " " }Раунд закроется { $deadline }.
   *[no] { "" }
}
undone = ↩️ Отменено: { TERM("step", $step) }.{ HAS($round) ->
    [yes] { " " }Раунд { $round } снова открыт, заявки и кубы в нём прежние.
   *[no] { "" }
}{ HAS($cancelled) ->
    [yes] { "" }
        { COUNT($cancelled) ->
            [1] Снята более поздняя заявка
           *[other] Сняты более поздние заявки
        } { GEN($cancelled) }.
   *[no] { "" }
}{ HAS($kept) ->
    [yes] { "" }
        У { GEN($kept) } уже новая заявка, она остаётся в силе.
   *[no] { "" }
}{ HAS($spare) ->
    [yes] { "" }
        Прежний персонаж возвращается игроку, а { ACC($spare) } теперь ведёт мастер. Убрать лишнего — /kick
   *[no] { "" }
}
step-round-closed = закрытие раунда
step-close-round = звезда мастера
step-go-away = отметка об отсутствии
step-start-fight = команда /fight
step-end-fight = остановка боя
step-decide-spoils = решение об опыте
step-add-enemy = появление противника
step-set-sheet = правка листа
step-give-xp = выдача опыта
step-note = заметка
step-set-rules = правка правил
step-set-words = правка слов
step-kick = удаление персонажа
step-give-orders = приказ
step-declare = приказ
step-answer = приказ
step-withdraw = снятие приказа
step-set-deadline = смена срока
step-extend = продление раунда
step-pause = пауза
step-resume = снятие паузы
step-end-game = завершение игры
step-secret = тайный шаг мастера

## Fair dice

secret-sealed = 🔒 Отпечаток ключа будущих бросков (SHA-256): <code>{ $seal }</code>
secret-revealed = 🔓 Ключ прошлых бросков: <code>{ $secret }</code>
dice-opened = 🔓 Ключ кубов раскрыт и заменён новым. Все сделанные броски теперь можно проверить по файлу из /export

## The card and the sheet

card-round = 📜 <b>Раунд { $round }</b>
card-no-fight = 📜 <b>Вне боя</b>
card-empty = Персонажей пока нет. Создать своего — /join
card-more = …и ещё { $number }: их листы покажет /sheet
card-away = { $line } 💤
card-doing = └ { $doing }
card-secret = 🤫 тайный ход
card-asked = ❓ уточняет заявку
card-bystanders = Вне боя: { $names }
card-awaited = { HAS($names) ->
    [yes] ⏳ Ждём { ACC($names) }
   *[no] ✅ Ждём звезду мастера
}
card-paused = ⏸ Пауза: время не идёт
card-deadline = ⏰ { HAS($deadline) ->
    [yes] До { $deadline }
   *[no] Без срока
}
sheet-hidden = Цифры этого листа знает только мастер.
sheet-note = 📝 { $text }
