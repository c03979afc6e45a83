### Help that is the same for every system, and the command menu.

help-start =
    ⭐ Я веду счёт в текстовых ролевых играх. Игроки пишут посты как обычно, а я понимаю заявки, бросаю кубы и подвожу итоги, когда мастер ставит звезду.

    Кто отправит /newgame, станет мастером. Системы:
system-choice = <code>/newgame { $system }</code> — { TERM("system", $system) }
help-for-all = <b>Для всех</b>
help-for-gm = <b>Для мастера</b>
help-command = /{ $command } — { TERM("menu", $command) }
help-aliases = Команды можно писать и по-русски: /бросок, /ход, /враг, /бой.

menu-help = Что делать: короткая подсказка
menu-join = Создать персонажа
menu-roll = Бросить свои кубы
menu-do = Сделать ход: кнопками или текстом
menu-status = Карточка раунда
menu-sheet = Лист персонажа
menu-map = Карта боя
menu-away = Меня пока не ждите
menu-secret = Тайный ход в личном чате
menu-rules = Правила стола
menu-leave = Выйти из игры
menu-newgame = Начать игру и стать мастером
menu-enemy = Добавить противника
menu-fight = Начать бой
menu-order = Отдать приказ за любого персонажа
menu-next = Закрыть раунд
menu-undo = Отменить последний шаг мастера
menu-endfight = Остановить бой
menu-set = Изменить лист
menu-xp = Выдать опыт
menu-note = Заметка в листе
menu-deadline = Срок раунда
menu-pause = Остановить время
menu-resume = Продолжить после паузы
menu-words = Свои слова для действий
menu-reveal = Раскрыть ключ кубов для проверки
menu-kick = Убрать персонажа
menu-gm = Передать или принять игру
menu-cogm = Назначить второго мастера
menu-endgame = Завершить игру
menu-forget = Стереть все данные игры
