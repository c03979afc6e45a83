### Moves that were not understood, the GM's review, and leaving a fight.

post-unread = 👀 { $actor }, хода в посте не вижу. Если он там был, выберите его кнопкой или напишите короче.
card-unread = 👀 пост есть, ход не записан
question-settled = { $closed ->
    [yes] ⌛ Раунд закрыт.
   *[no] { $answered ->
        [yes] ✅ Уточнено.
       *[no] Вопрос снят.
    }
}
question-fallen = { $actor }, { $word } не сражается. Записать ход против другой цели?
guessed = ❔ { $actor }: вопрос остался без ответа, сыграна догадка бота — { $orders }
move-lapsed = ⚠️ { $actor }: ход из поста мастера невозможен по правилам и пропущен.
refusal-nothing-to-repeat = Повторять нечего: в прошлом раунде у { GEN($name) } не было открытой заявки.
refusal-not-fighting = { $name } сейчас не сражается.
refusal-other-system = Команда /{ $word } — из системы «{ TERM("system", $system) }», в этой игре её нет. Что есть, покажет /help
refusal-gm-is-anonymous = Сообщение отправлено анонимно, от имени группы, и я не узнаю в нём мастера, поэтому ничего не сделано. Отключите анонимность и повторите.
refusal-game-is-over = Эта игра окончена. Начать новую — /newgame, вернуть прежнюю может мастер: /undo
start-in-game = Здесь уже идёт игра. Что делать, подскажет /help
secret-unheard = ⚠️ Мастер этого не увидит: он ещё не открыл личный чат с ботом. Попросите его отправить /secret в группе и нажать кнопку.

button-repeat = 🔁 Повторить
button-choose = ✋ Выбрать ход
button-no-move = Это не заявка
button-reserve = ⏳ Оставить в резерве
button-reorder = ✏️ { $name }
button-exit = { $action ->
    [surrender] 🏳 Сдаётся
   *[leave_fight] 🏃 Покидает бой
}

order-surrender = сдаётся
order-leave-fight = покидает бой
left-fight = 🏃 { $names } { GENDER($names) ->
    [many] покидают
   *[other] покидает
} бой.
surrendered = 🏳 { $names } { GENDER($names) ->
    [many] сдаются.
   *[other] сдаётся.
}
reserved = ⏳ В резерве: { $names }. Ввести в бой — /fight и имя.
leaves-after-round = Удары этого раунда ещё могут достать { ACC($name) }; без сознания с поля боя не уйти.
star-awaited = ⏳ { $members }, заявки собраны, ждём только звезду. Без неё раунд закроется { $deadline }, и за противников без приказа ход выберет бот.

review-opened = { "" }
round-kept-open = Хорошо, раунд остаётся открытым.
review-title = 🔎 <b>Сверка перед итогами раунда { $round }</b>
review-move = { $doubt ->
    [unclear] ❓
    [illegal] ⚠️
    [overruled] ⚠️
    [model] 🤖
   *[none] ▫️
} <b>{ $actor }</b>: { $source ->
    [secret] тайный приказ
    [told] { $orders }
   *[default] ход выберет бот{ HAS($orders) ->
        [yes] { " " }— { $orders }
       *[no] { "" }
    }
}{ $doubt ->
    [unclear] . Возможно, пост понят неверно.
    [overruled] . По посту выходит из боя, но прежний приказ важнее поста.
    [model] . Так пост прочла нейросеть.
    [illegal] . Ход из поста правила не допускают.{ HAS($cause) ->
        [yes] { " " }{ $cause }
       *[no] { "" }
    }
   *[none] { "" }
}
review-more = …и ещё { $number } без сомнений; их ходы — в карточке.
review-question = ❓ <b>{ $actor }</b>: на вопрос бота нет ответа{ $outcome ->
    [guess] , будет сыграна догадка — { $orders }
    [recorded] , останется прежняя заявка — { $orders }
    [nothing] , раунд пройдёт без заявки.
   *[secret] .
}
review-unread = 👀 <b>{ $actor }</b>: пост есть, а ход не записан{ HAS($excerpt) ->
    [yes] { " " }— { HAS($link) ->
        [yes] <a href="{ $link }">«{ $excerpt }»</a>
       *[no] «{ $excerpt }»
    }
   *[no] .
}
review-silent = ⏳ Без заявки: { $names }
review-absent = ⚠️ Вне боя, ход из поста не сыграет: { $names }
review-prompt = Ход можно поправить кнопкой или командой /order. Закрыть раунд так?
rule-review = когда звезда сначала показывает сверку: всегда, в сомнении или никогда
step-repeat = приказ
step-hold-in-reserve = отправка в резерв
