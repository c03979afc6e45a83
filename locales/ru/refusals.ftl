### Every refusal says why, and what to do instead.

refusal-no-game = Здесь нет игры. Начать — /newgame
refusal-game-is-on = Здесь уже идёт игра (мастер — { $name }), и я её не трону. Для второй игры откройте другую тему или группу. Завершить эту может мастер: /endgame
refusal-unknown-system =
    Не знаю системы «{ $word }». Есть такие:
    { $systems }
refusal-unknown-command = Не знаю команды /{ $word }. { HAS($near) ->
    [yes] Может быть, /{ $near }?
   *[no] Список команд — /help
}
refusal-one-command-at-a-time = В сообщении несколько команд, и ни одна не выполнена. Отправьте их по одной.
refusal-gm-only = Это может только мастер. Что могут игроки, покажет /help
refusal-head-gm-only = Это может только главный мастер. Попросите его.
refusal-gm-or-admin-only = Передать игру может её мастер, а принять без него — только администратор группы.
refusal-admin-unknown = Telegram не ответил, администратор ли вы. Повторите команду через минуту.
refusal-already-gm = Этот участник и так главный мастер. Назовите другого.
refusal-unknown-member = Не знаю участника «{ $word }». Ответьте этой командой на любое его сообщение.
refusal-anonymous-player = Анонимных администраторов я друг от друга не отличаю. Чтобы играть персонажем, отключите анонимность.
refusal-no-character = { $gm ->
    [yes] У вас нет своего персонажа. За других ходят командой /order, а своего создают командой /join
   *[no] У вас ещё нет персонажа. Создайте его: /join
}
refusal-already-joined = Вы уже играете за { ACC($name) }. Изменить лист может мастер (/set), а чтобы создать другого персонажа, попросите его убрать этого (/kick).
refusal-name-needed = Нужно имя персонажа. Пример покажет /join
refusal-name-too-long = Имя слишком длинное: уложитесь в { $limit } знаков.
refusal-name-without-letters = В имени должна быть хотя бы одна буква. Выберите другое.
refusal-name-with-mark = Знак «{ $mark }» в имени запутает команды. Напишите имя без него.
refusal-name-reserved = Слово «{ $name }» в командах означает сразу нескольких: весь отряд или всех врагов. Выберите другое имя.
refusal-figures-need-keys = Не пойму, к чему относятся числа в «{ $text }». Каждое пишется после своего ключа и знака равенства: <code>хп=5</code>. Имя с числами возьмите в кавычки.
refusal-name-taken = Имя «{ $name }» уже занято. { $enemy ->
    [yes] Добавьте к нему номер или создайте сразу нескольких, дописав <code>x2</code>
   *[no] Выберите другое.
}
refusal-table-full = За столом уже { $limit } персонажей, это предел. Лишних мастер может убрать: /kick
refusal-too-many-enemies = За один раз можно добавить от 1 до { $limit } противников.
refusal-library-full = В наборе стола уже { $limit } записей, это предел. Лишние можно убрать: /library
refusal-unknown-name = В игре нет персонажа «{ $word }». Кто есть, покажет /status
refusal-no-such-name = В игре нет персонажа «{ $word }». { HAS($names) ->
    [yes] Есть { $names }.
   *[no] Персонажей создают командами /join и /enemy
}
refusal-which-name = Под «{ $word }» подходят несколько персонажей{ HAS($names) ->
    [yes] : { $names }
   *[no] { "" }
}. Напишите имя полностью.
refusal-not-yours = { $name } — не ваш персонаж. За других ходит только мастер.
refusal-not-a-player = За { ACC($name) } ходит мастер, а отсутствовать может только игрок. Назовите персонажа игрока.
refusal-dead = { CAP(GEN($name)) } больше нет в живых. { $player ->
    [yes] Нового персонажа создаёт /join
   *[no] Вернуть к жизни может мастер: <code>/set { $name } хп=1</code>
}
refusal-unknown-key = Не знаю ключа «{ KEY($key) }». { HAS($keys) ->
    [yes] Здесь подходят: { KEY($keys) }.
   *[no] Здесь ключи не нужны.
}
refusal-key-twice = Ключ «{ KEY($key) }» указан дважды. Оставьте один.
refusal-gm-key = Ключ «{ KEY($key) }» задаёт только мастер. Повторите команду без него.
refusal-no-value = После «{ KEY($key) }=» не хватает значения. Допишите его.
refusal-not-a-number = Для ключа «{ KEY($key) }» нужно целое число, а не «{ VALUE($key, $value) }».
refusal-out-of-range = Для ключа «{ KEY($key) }» нужно число от { $low } до { $high }, а выходит { $value }.
refusal-hidden-out-of-range = Для ключа «{ KEY($key) }» должно выйти число от { $low } до { $high }. Скрытый лист можно посмотреть в личном чате: /secret
refusal-unknown-value = Для ключа «{ KEY($key) }» не подходит «{ VALUE($key, $value) }». Варианты: { VALUE($key, $values) }.
refusal-text-too-long = Слишком длинный текст: уложитесь в { $limit } знаков.
refusal-list-too-long = В списке может быть не больше { $limit } пунктов. Уберите лишние.
refusal-hp-over-max = Это больше максимума. Поднимите и его: <code>/set { $name } хп={ $hp } макс={ $hp }</code>
refusal-whose-sheet = Чей лист изменить? Поставьте имя перед ключами, например <code>/set Маша хп=3</code> или <code>/set все хп=макс</code>
refusal-gm-sets-sheets = Лист меняет только мастер, попросите его.{ HAS($keys) ->
    [yes] { " " }Сами вы можете задать своему персонажу: { KEY($keys) }.
   *[no] { "" }
}
refusal-hidden-sheet = Этот лист скрыт. Мастер может посмотреть его в личном чате: /secret
refusal-hidden-menu = Цифры { GEN($name) } скрыты, поэтому кнопки работают только в личном чате (/secret). В группе отдайте приказ текстом: /order
refusal-which-note = Не пойму, какую заметку убрать по слову «{ $text }». { HAS($notes) ->
    [yes] У { GEN($name) } записано: { $notes }. Напишите заметку целиком.
   *[no] У { GEN($name) } заметок нет.
}
refusal-rules-need-sign = Не понимаю «{ $text }». Правило пишется через знак равенства: <code>/rules автозакрытие=да</code>. Весь список — /rules
refusal-unknown-zone = Не знаю пояса «{ $value }». Напишите, например, <code>пояс=Москва</code>, <code>пояс=UTC+5</code> или <code>пояс=Europe/Berlin</code>
refusal-bad-quiet-hours = «{ $value }» не похоже на промежуток времени. Напишите <code>тишина=23:00-08:00</code> или <code>тишина=нет</code>
refusal-unknown-action = В этой системе нет действия «{ $word }». Список покажет /words
refusal-not-a-duration = Не понимаю срок «{ $value }». Укажите единицу: <code>/deadline 12ч</code>, <code>/deadline 30мин</code> или <code>/deadline 2д</code>
refusal-bad-round-length = Раунд может длиться не меньше чем { DURATION($low) } и не больше чем { DURATION($high) }. Играть без срока: <code>/deadline нет</code>
refusal-no-deadline = У раунда нет срока, продлевать нечего. Задать срок: <code>/deadline 24ч</code>
refusal-already-paused = Игра уже на паузе. Продолжить — /resume
refusal-not-paused = Игра и так идёт. Остановить время — /pause
refusal-nothing-to-undo = Отменять нечего. Я помню только последние { $limit } шагов мастера; более старое можно поправить командой /set
refusal-undo-name-taken = Отмена вернула бы персонажа, чьё имя уже взял другой игрок: { $name }. Ничего не изменилось; нужное можно поправить командами /set и /enemy
refusal-terms-need-fight = Ключ «{ KEY($key) }» относится к бою, а боя нет. Допишите его к команде /fight
refusal-no-fight = Сейчас боя нет. Начать его может мастер: /fight
refusal-fight-is-on = Бой уже идёт: /status. { HAS($names) ->
    [yes] Вне боя — { $names }; чтобы ввести кого-то в бой, назовите его после /fight
   *[no] Остановить его — /endfight
}
refusal-already-fighting = { $retreated ->
    [yes] Для { GEN($name) } этот бой окончен: отступившие не возвращаются. Дождитесь следующего.
   *[no] { $name } уже в бою. Назовите только тех, кого в нём нет.
}
refusal-no-party = Нет ни одного персонажа в строю. Игроки создают персонажей командой /join, а павшего может поднять мастер, назвав его по имени: <code>/set Маша хп=1</code>
refusal-no-enemies = Сражаться не с кем. Сначала добавьте противника: /enemy
refusal-no-map = Сейчас карты нет. Положение дел покажет /status
refusal-too-late = ⏰ Поздно: раунд закрылся раньше, чем дошло это сообщение, и оно не засчитано. Если оно годится и для нового раунда, отправьте его ещё раз.
refusal-too-many-orders = В одной заявке может быть не больше { $limit } действий. Сократите её.
refusal-rolls-at-close = В этой системе кубы бросаю я, когда раунд закрывается. Просто заявите ход (/do), а любые кости можно бросить командой /r
refusal-rolled-in-secret = В этом раунде ход тайный. Продолжайте в личном чате (/secret) или напишите здесь новую заявку — она будет открытой.
refusal-reason-is-secret = Эта заявка не записана, а объяснение выдало бы тайный ход. Повторите её в личном чате: /secret
refusal-order-over-secret = У { GEN($name) } тайный ход, и приказ в группе раскрыл бы его кубы. Отдайте приказ в личном чате: /secret
refusal-adds-to-secret = Прежняя заявка тайная, и добавка раскрыла бы её. Дополните её в личном чате (/secret) или напишите здесь заявку целиком.
refusal-nothing-to-do = { $name } сейчас ничего не может сделать{ $status ->
    [down] : без сознания не ходят.
    [dead] : нового персонажа создаёт /join.
    [retreated] : отступившие ждут конца боя.
   *[active] { $fighting ->
        [yes] : дождитесь своего хода.
       *[no] : дождитесь боя.
    }
} Положение дел — /status
refusal-stale-button = Эта кнопка устарела. Свежие пришлёт /status
refusal-old-round-button = Поздно: эта кнопка из прошлого раунда. Свежие — в новой карточке, её пришлёт /status
refusal-not-your-button = Это кнопка { GEN($name) }. Свои кнопки — по команде /do
refusal-offer-gone = Так уже нельзя: положение изменилось. Что можно сейчас, покажет /do
refusal-impossible-face = В сценарии для { GEN($name) } задано { $face }, но у этой кости только грани от 1 до { $sides }. Исправьте строку ~ dice
